// The solution, played out as real moves: the player can take over at any point, or go back.

import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { marking } from "./player.js";
import { showReview } from "./review.js";

/** @import { Player } from "./player.js" */
/** @import { Move, Solution } from "./types.js" */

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

  const start = button("Solution", async () => {
    /** @type {Solution | null} */
    const answer = await player.peek("solution", "Looking for a way to win…");
    if (answer) await (answer.moves ? playOut(answer.moves) : showReview(player));
  }, { icon: "play" });
  const stop = button("Stop", () => {
    run = null;
    player.present({});
  }, { icon: "pause" });
  const faster = button("Faster", () => (faster.ariaPressed = String((fast = !fast))), { icon: "last" });
  const back = button("Back to where I was", async () => {
    const made = await player.inTurn(() => player.view.steps); // a last pair may still be on its way
    if (trail) await player.do(`undo ${made - trail.steps}`, "Back where you were");
  }, { icon: "undo" });
  const review = button("Review", () => showReview(player), { icon: "chart" });

  function update() {
    if (trail && player.live.state.revision > trail.revision) trail = null;
    const focused = [start, stop].some((control) => control === document.activeElement);
    start.hidden = review.hidden = Boolean(run);
    stop.hidden = faster.hidden = !run;
    start.disabled = review.disabled = player.view.won;
    back.hidden = Boolean(run) || !trail || player.view.steps <= trail.steps;
    if (focused) (run ? stop : start).focus({ preventScroll: true });
  }
  faster.ariaPressed = "false";
  player.watch(update);
  return h("div", { class: "row fill" }, review, start, stop, faster, back);
}
