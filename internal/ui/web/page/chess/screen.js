// A game: the board and the panel, put together.

import { button } from "../shell/controls.js";
import { fill, h, set } from "../shell/dom.js";
import { shortcuts } from "../shell/keys.js";
import { LiveGame } from "../shell/live.js";
import { table } from "../shell/table.js";
import { actions } from "./actions.js";
import { analysis } from "./analysis.js";
import { sketching } from "./arrows.js";
import { Board } from "./board.js";
import { Hand } from "./hand.js";
import { help } from "./help.js";
import { keyboard, pointing } from "./input.js";
import { moveField, moveList, stepper } from "./moves.js";
import { colours, other } from "./names.js";
import { playerStrip } from "./players.js";
import { review } from "./review.js";
import { share } from "./share.js";
import { standing } from "./standing.js";
import { Viewer } from "./viewer.js";

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function screen(root, id, signal) {
  const viewer = new Viewer(await LiveGame.open("chess", id, signal));
  if (viewer.live.state.game !== "chess") throw new Error("this is not a game of chess");
  const board = new Board(viewer.frame, other(viewer.view.computer ?? "black"));
  viewer.watch(() => board.show(viewer.frame, viewer.verdict));
  const hand = new Hand(board, viewer);
  pointing(board, hand);
  keyboard(board, hand);
  sketching(board, viewer);

  const engine = analysis(viewer, board);
  const reviewer = review(viewer, board);
  const deeds = actions(viewer, board);
  const typed = moveField(viewer);
  const arena = h("div", { class: "arena", "data-bottom": board.bottom },
    colours.map((colour) => playerStrip(viewer, colour, signal)), h("div", { class: "field-of-play" }, engine.bar, board.element));
  const flip = () => {
    board.orient(other(board.bottom));
    set(arena, { "data-bottom": board.bottom });
  };
  const panel = [
    engine.element, reviewer.element, standing(viewer), moveList(viewer), stepper(viewer, flip), deeds.element,
    h("div", { class: "entry" }, typed.form, button("FEN, PGN", () => share(viewer), { icon: "copy" })),
  ];
  fill(root, table(viewer.live, signal, { stage: arena, panel, help }));

  const { undo, redo, hint, pause } = deeds.controls;
  const press = (/** @type {HTMLElement} */ control) => () => control.hidden || control.click();
  shortcuts(signal, {
    ArrowLeft: () => viewer.step(-1),
    ArrowRight: () => viewer.step(1),
    ArrowUp: () => viewer.go(0),
    ArrowDown: () => viewer.go(Infinity),
    Home: () => viewer.go(0),
    End: () => viewer.go(Infinity),
    Escape: () => hand.select(),
    b: () => board.focus(),
    m: () => typed.input.focus(),
    f: flip,
    h: press(hint),
    u: press(undo),
    "Ctrl+z": (event) => (event.shiftKey ? redo : undo).click(),
    y: press(redo),
    "Ctrl+y": press(redo),
    p: press(pause),
    l: () => engine.control.querySelector("input")?.click(),
    r: press(reviewer.start),
  });
}
