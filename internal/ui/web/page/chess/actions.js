// What a player can do besides moving.

import { button } from "../shell/controls.js";
import { dialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { announce } from "../shell/messages.js";
import { arrowFor } from "./arrows.js";
import { capital, colours } from "./names.js";

/** @import { Board } from "./board.js" */
/** @import { Line } from "./types.js" */
/** @import { Viewer } from "./viewer.js" */

/**
 * @param {Viewer} viewer
 * @param {Board} board
 */
export function actions(viewer, board) {
  const { live } = viewer;
  const command = (/** @type {string} */ text) => {
    viewer.go(Infinity);
    return live.move(text);
  };
  const controls = {
    undo: button("Undo", () => command("undo"), { icon: "undo" }),
    redo: button("Redo", () => command("redo"), { icon: "redo" }),
    hint: button("Hint", async () => {
      if (controls.hint.ariaBusy) return;
      controls.hint.ariaBusy = "true";
      await hint(viewer, board).finally(() => (controls.hint.ariaBusy = null));
    }, { icon: "hint" }),
    pause: button("Pause", () => live.pause(!live.state.paused), { icon: "pause" }),
    draw: button("Draw", () => draw(viewer), { icon: "half" }),
    resign: button("Resign", () => resign(viewer), { icon: "flag" }),
  };
  viewer.watch((moved) => {
    const { canUndo, canRedo, clocks, result } = viewer.view;
    controls.undo.disabled = !canUndo;
    controls.redo.disabled = !canRedo;
    controls.hint.disabled = !viewer.legal?.length;
    controls.pause.hidden = !clocks;
    controls.pause.disabled = !clocks?.running;
    controls.pause.ariaPressed = String(live.state.paused && !result);
    controls.draw.disabled = controls.resign.disabled = Boolean(result);
    if (moved) board.draw("hint", []);
  });
  return { controls, element: h("div", { class: "deeds" }, Object.values(controls)) };
}

/**
 * @param {Viewer} viewer
 * @param {Board} board
 */
async function hint(viewer, board) {
  /** @type {Line | null} */
  const line = await viewer.live.askText(`hint ${viewer.path}`, { signal: viewer.signal });
  if (!line) return;
  board.draw("hint", [arrowFor(line.moves[0], "green")]);
  announce(`Hint: ${line.moves[0].words}`);
}

/**
 * Asks before a command that ends the game. It holds even if the computer moves meanwhile.
 * @param {Viewer} viewer
 * @param {string} title
 * @param {[label: string, command: string][]} endings
 */
function confirmEnding({ live }, title, endings) {
  const end = (/** @type {string} */ command) => {
    box.close();
    return live.move(command);
  };
  const box = dialog(title, h("div", { class: "row actions" }, button("Play on", () => box.close()),
    endings.map(([label, command]) => button(label, () => end(command), { tone: command === "draw" ? "primary" : "danger" }))));
}

/** @param {Viewer} viewer */
function resign(viewer) {
  confirmEnding(viewer, "Resign this game?",
    viewer.view.computer ? [["Resign", "resign"]] : colours.map((colour) => [`${capital(colour)} resigns`, `resign ${colour}`]));
}

/** @param {Viewer} viewer */
function draw(viewer) {
  const { claim, computer } = viewer.view;
  if (claim) viewer.live.move("draw");
  else if (computer) confirmEnding(viewer, "Offer a draw?", [["Offer a draw", "draw"]]);
  else confirmEnding(viewer, "Do both players agree to a draw?", [["Agree", "draw"]]);
}
