// The figures and the buttons of ordinary play, none of which peeks.

import { button, figures } from "../shell/controls.js";
import { confirmed } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { clockText } from "../shell/messages.js";
import { write } from "../shell/table.js";
import { t } from "../shell/words.js";
import { smallTile } from "./drawing.js";
import { marking } from "./player.js";

/** @import { Player } from "./player.js" */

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
  return figures({ [t("Time")]: time, [t("Score")]: score, [t("Free pairs")]: moves });
}

/** @param {Player} player */
export function actions(player) {
  const controls = {
    undo: button(t("Undo"), () => undo(player), { icon: "undo", repeats: true }),
    redo: button(t("Redo"), () => player.do("redo", t("Redone")), { icon: "redo", repeats: true }),
    hint: button(t("Hint"), () => hint(player), { icon: "hint" }),
    reshuffle: button(t("Reshuffle"), () => reshuffle(player), { icon: "shuffle" }),
    restart: button(t("deal|Restart"), () => restart(player), { icon: "first" }),
    pause: button(t("Pause"), () => player.pause(!player.paused), { icon: "pause" }),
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
export const undo = (player) => player.do("undo", t("Undone"));

/** @param {Player} player */
export async function reshuffle(player) {
  const why = t("The tiles are rearranged so that they can be cleared. It costs points, and this game will set no best time.");
  const littleToLose = player.view.stuck || player.view.unranked;
  if (littleToLose || (await confirmed(t("Reshuffle?"), why, t("Reshuffle")))) await player.do("reshuffle", t("Reshuffled"));
}

/** @param {Player} player */
async function restart(player) {
  const sure = await confirmed(t("Start this deal again?"), t("Every move is undone. The clock runs on."), t("deal|Restart"));
  if (sure) await player.do("restart", t("Back at the start"));
}

/** @param {Player} player */
async function hint(player) {
  const answer = await player.live.ask("hint", player.lit);
  if (!answer?.move) return;
  const { move, text } = answer;
  player.present({
    marks: marking(move, "hint"),
    note: [h("div", { class: "beside" }, smallTile(player.view.tiles[move[0]]),
      h("p", {}, text, h("span", { class: "unseen" }, " ", t("They are tiles %d and %d.", ...move))))],
  });
}

/**
 * What a puzzle has to say of the position.
 * @param {Player} player
 */
export function puzzleNotice(player) {
  const notice = h("p", { class: "notice puzzle", role: "status" });
  player.watch(() => {
    const { puzzle } = player.view;
    write(notice, puzzle?.text ?? "");
    notice.classList.toggle("good", puzzle?.state === "right");
    notice.classList.toggle("bad", puzzle?.state === "wrong");
  });
  return notice;
}
