// The solution, played out as real moves: the player can take over at any point, or go back.

import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { marking } from "./player.js";
import { showReview } from "./review.js";

/** @import { Player } from "./player.js" */
/** @import { Move } from "./board.js" */

/** How long each pair is shown before it is taken, in milliseconds. */
const pace = { steady: 700, fast: 120 };

/**
 * @param {Player} player
 * @param {AbortSignal} signal
 */
export function solution(player, signal) {
  /** @type {object | null} the showing under way */
  let run = null;
  /** @type {{steps: number, revision: number} | null} where it began, and the last revision that it made */
  let trail = null;
  let fast = false;

  /** @param {Move[]} moves */
  async function playOut(moves) {
    const mine = (run = {});
    const ours = (trail = { steps: trail?.steps ?? player.view.steps, revision: player.live.state.revision });
    for (const move of moves) {
      const exhibit = { marks: marking(move, "hint") };
      player.present(exhibit);
      await new Promise((resolve) => setTimeout(resolve, fast ? pace.fast : pace.steady));
      // Whatever else the player does ends the showing.
      if (run !== mine || signal.aborted || player.paused || player.exhibit !== exhibit || player.chosen !== undefined) break;
      ours.revision++;
      if (!(await player.take(move)) || run !== mine) break;
    }
    if (run === mine) run = null;
    update();
  }

  const start = button(t("Solution"), async () => {
    const answer = await player.peek("solution", t("Looking for a way to win…"));
    if (answer?.moves) void playOut(answer.moves);
    else if (answer) await showReview(player);
  }, { icon: "play" });
  const stop = button(t("Stop"), () => {
    run = null;
    player.present({});
  }, { icon: "pause" });
  const faster = button(t("Faster"), () => (faster.ariaPressed = String((fast = !fast))), { icon: "last" });
  const back = button(t("Back to where I was"), async () => {
    const made = await player.inTurn(() => player.view.steps); // a last pair may still be on its way
    if (trail) await player.do("undo", t("Back where you were"), made - trail.steps);
  }, { icon: "undo" });
  const review = button(t("Review"), () => showReview(player), { icon: "chart" });
  // These lie by the board, since on a phone the panel is out of sight while the tiles go.
  const showing = h("div", { class: "card row showing" }, stop, faster, back);

  function update() {
    if (trail && player.live.state.revision > trail.revision) trail = null;
    const began = Boolean(run) && stop.hidden;
    stop.hidden = faster.hidden = !run;
    start.disabled = review.disabled = player.view.won || Boolean(run);
    back.hidden = Boolean(run) || !trail || player.view.steps <= trail.steps;
    showing.hidden = !run && back.hidden;
    if (!began) return;
    showing.closest(".felt")?.scrollIntoView({ block: "nearest" });
    stop.focus();
  }
  faster.ariaPressed = "false";
  player.watch(update);
  return { showing, buttons: h("div", { class: "row fill" }, review, start) };
}
