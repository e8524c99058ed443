// What a player can do besides moving.

import { button } from "../shell/controls.js";
import { dialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { anyRevision } from "../shell/live.js";
import { announce } from "../shell/messages.js";
import { t } from "../shell/words.js";
import { arrowFor } from "./arrows.js";
import { colours, sideNames } from "./names.js";

/** @import { Board } from "./board.js" */
/** @import { Viewer } from "./viewer.js" */

/**
 * @param {Viewer} viewer
 * @param {Board} board
 */
export function actions(viewer, board) {
  const { live } = viewer;
  const history = takingBack(viewer);
  const controls = {
    undo: button(t("Undo"), history.undo, { icon: "undo", repeats: true }),
    redo: button(t("Redo"), history.redo, { icon: "redo", repeats: true }),
    hint: button(t("Hint"), async () => {
      controls.hint.ariaBusy = "true";
      await hint(viewer, board).finally(() => (controls.hint.ariaBusy = null));
    }, { icon: "hint" }),
    pause: button(t("Pause"), () => live.pause(!live.state.paused), { icon: "pause" }),
    draw: button(t("result|Draw"), () => draw(viewer), { icon: "half" }),
    resign: button(t("Resign"), () => resign(viewer), { icon: "flag" }),
  };
  viewer.watch((moved) => {
    const { clocks, result } = viewer.view;
    controls.undo.disabled = !history.canUndo();
    controls.redo.disabled = !history.canRedo();
    controls.hint.disabled = viewer.legal?.length === 0 || (viewer.playing && !viewer.legal);
    controls.pause.hidden = !clocks;
    controls.pause.disabled = !clocks?.running;
    controls.pause.ariaPressed = String(live.state.paused && !result);
    controls.draw.disabled = controls.resign.disabled = Boolean(result);
    if (moved) board.draw("hint", []);
  });
  return { controls, element: h("div", { class: "deeds" }, Object.values(controls)) };
}

/**
 * Undo and redo change the game only at its present position. Elsewhere they
 * step, and take out or put back the last move of a variation begun on this visit.
 * @param {Viewer} viewer
 */
function takingBack(viewer) {
  const newest = viewer.view.tree.reduce((most, { id }) => Math.max(most, id), 0);
  /** @type {string[]} the moves that were taken out, the last one last */
  let taken = [];
  let takenAt = -1;
  const canPutBack = () => taken.length > 0 && takenAt === viewer.node.id;
  async function undo() {
    const { node, tree } = viewer;
    const bare = !(node.children || node.comment || node.before || node.glyphs || node.marks);
    if (viewer.atPresent) return void (await viewer.live.do("undo"));
    if (node.id <= newest || !bare || tree.variationStarts(node).length === 0) return viewer.step(-1);
    [taken, takenAt] = [[...(canPutBack() ? taken : []), node.san ?? ""], tree.parent(node)?.id ?? -1];
    viewer.step(-1);
    await viewer.edit("delete", "", node);
  }
  async function redo() {
    if (viewer.atPresent) return void (await viewer.live.do("redo"));
    if (!canPutBack()) return viewer.step(1);
    await viewer.enter(taken.pop() ?? "");
    takenAt = viewer.node.id;
  }
  return {
    undo, redo,
    canUndo: () => (viewer.atPresent ? viewer.view.canUndo : Boolean(viewer.frame.move)),
    canRedo: () => (viewer.atPresent ? viewer.view.canRedo : canPutBack() || Boolean(viewer.node.children)),
  };
}

/**
 * @param {Viewer} viewer
 * @param {Board} board
 */
async function hint(viewer, board) {
  const move = (await viewer.live.ask("hint", viewer.path, { signal: viewer.signal }))?.moves[0];
  if (!move) return;
  board.draw("hint", [arrowFor(move, "green")]);
  announce(t("Hint: %s (%s).", move.san, move.words));
}

/**
 * Asks before a command that ends the game. It holds even if the computer moves meanwhile.
 * @param {Viewer} viewer
 * @param {string} title
 * @param {"resign" | "draw"} command
 * @param {[label: string, input: string][]} endings
 */
function confirmEnding(viewer, title, command, endings) {
  const end = (/** @type {string} */ input) => {
    box.close();
    viewer.go(Infinity);
    return viewer.live.do(command, input, anyRevision);
  };
  const box = dialog(title, h("div", { class: "row actions" }, button(t("Play on"), () => box.close()),
    endings.map(([label, input]) => button(label, () => end(input), { tone: command === "draw" ? "primary" : "danger" }))));
}

/** @param {Viewer} viewer */
function resign(viewer) {
  confirmEnding(viewer, t("Resign this game?"), "resign",
    viewer.view.computer ? [[t("Resign"), ""]] : colours.map((colour) => [t("%s resigns", sideNames[colour]), colour]));
}

/** @param {Viewer} viewer */
function draw(viewer) {
  const { claim, claimWith, computer } = viewer.view;
  if (claim) confirmEnding(viewer, t("Claim a draw?"), "draw", [[t("Claim the draw"), ""]]);
  else if (claimWith) claimWithMove(viewer);
  else if (computer) confirmEnding(viewer, t("Offer a draw?"), "draw", [[t("Offer a draw"), ""]]);
  else confirmEnding(viewer, t("Do both players agree to a draw?"), "draw", [[t("Agree"), ""]]);
}

/** @param {Viewer} viewer */
export function claimWithMove(viewer) {
  confirmEnding(viewer, t("With which move do you claim the draw?"), "draw", (viewer.view.claimWith ?? []).map((san) => [san, san]));
}
