// The figures and the buttons of ordinary play, none of which peeks.

import { button, figures } from "../shell/controls.js";
import { confirmed } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { clockText } from "../shell/messages.js";
import { write } from "../shell/table.js";
import { smallTile } from "./drawing.js";
import { marking } from "./player.js";

/** @import { Player } from "./player.js" */
/** @import { Hint } from "./types.js" */

/**
 * @param {Player} player
 * @param {AbortSignal} signal
 */
export function standing(player, signal) {
  const [time, score, moves] = ["time", "score", "moves"].map((name) => h("span", { class: name }));
  const tick = () => write(time, clockText(player.live.clock()));
  const timer = setInterval(tick, 200);
  signal.addEventListener("abort", () => clearInterval(timer));
  player.watch(() => {
    tick();
    write(score, String(player.view.score.total));
    write(moves, String(player.view.moves.length));
  });
  return figures({ Time: time, Score: score, "Moves left": moves });
}

/** @param {Player} player */
export function actions(player) {
  const controls = {
    undo: button("Undo", () => undo(player), { icon: "undo" }),
    redo: button("Redo", () => player.do("redo", "Redone"), { icon: "redo" }),
    hint: button("Hint", () => hint(player), { icon: "hint" }),
    reshuffle: button("Reshuffle", () => reshuffle(player), { icon: "shuffle" }),
    restart: button("Restart", () => restart(player), { icon: "first" }),
    pause: button("Pause", () => player.pause(!player.paused), { icon: "pause" }),
  };
  player.watch(() => {
    const { paused, view } = player;
    controls.undo.disabled = controls.restart.disabled = paused || view.steps === 0;
    controls.redo.disabled = paused || !view.canRedo;
    controls.hint.disabled = paused || view.moves.length === 0;
    controls.reshuffle.disabled = paused || view.won;
    controls.pause.disabled = view.won;
    controls.pause.ariaPressed = String(paused);
  });
  return { controls, element: h("div", { class: "deeds" }, Object.values(controls)) };
}

/** @param {Player} player */
export const undo = (player) => player.do("undo", "Undone");

/** @param {Player} player */
export async function reshuffle(player) {
  const why = "The tiles are rearranged so that they can be cleared. It costs points, and this game will set no best time.";
  const littleToLose = player.view.stuck || player.view.unranked;
  if (littleToLose || (await confirmed("Reshuffle?", why, "Reshuffle"))) await player.do("reshuffle", "Reshuffled");
}

/** @param {Player} player */
async function restart(player) {
  if (await confirmed("Start this deal again?", "Every move is undone. The clock runs on.", "Restart")) await player.do("restart", "Back at the start");
}

/** @param {Player} player */
async function hint(player) {
  /** @type {Hint | null} */
  const answer = await player.live.askText("hint");
  if (!answer?.move) return;
  const { move, text } = answer;
  player.present({
    marks: marking(move, "hint"),
    note: [h("div", { class: "beside" }, smallTile(player.view.tiles[move[0]]),
      h("p", {}, text, h("span", { class: "unseen" }, ` They are tiles ${move.join(" and ")}.`)))],
  });
}
