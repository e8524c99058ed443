// A game: the board and the panel, put together.

import { explorer } from "../collection/explorer.js";
import { button } from "../shell/controls.js";
import { fill, h, set } from "../shell/dom.js";
import { commonKeys, shortcuts } from "../shell/keys.js";
import { LiveGame } from "../shell/live.js";
import { table, write } from "../shell/table.js";
import { t } from "../shell/words.js";
import { actions } from "./actions.js";
import { analysis } from "./analysis.js";
import { sketching } from "./arrows.js";
import { Board } from "./board.js";
import { Hand } from "./hand.js";
import { keys, rules } from "./help.js";
import { keyboard, pointing } from "./input.js";
import { light } from "./light.js";
import { moveList } from "./moves.js";
import { colours, other } from "./names.js";
import { annotate } from "./notes.js";
import { playerStrip } from "./players.js";
import { review } from "./review.js";
import { share } from "./share.js";
import { standing } from "./standing.js";
import { moveField, nextAlternative, stepper } from "./stepper.js";
import { Viewer } from "./viewer.js";

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function screen(root, id, signal) {
  const viewer = new Viewer(await LiveGame.open("chess", id, signal));
  const board = new Board(viewer.frame, viewer.view.bottom);
  viewer.watch(() => board.show(viewer.frame, viewer.verdict));
  const hand = new Hand(board, viewer);
  pointing(board, hand);
  keyboard(board, hand);
  sketching(board, viewer);

  const engine = analysis(viewer, board);
  const reviewer = review(viewer, board);
  const deeds = actions(viewer, board);
  const exact = light(viewer);
  const typed = moveField(viewer);
  const opening = h("p", { class: "opening small muted" });
  const explored = explorer(signal, (san) => viewer.enter(san));
  viewer.watch((moved) => {
    write(opening, viewer.frame.opening ?? "");
    if (moved) explored.show(viewer.frame.fen);
  });
  const arena = h("div", { class: "arena", "data-bottom": board.bottom },
    colours.map((colour) => playerStrip(viewer, colour, signal)), h("div", { class: "field-of-play" }, engine.bar, board.element));
  const flip = () => {
    board.orient(other(board.bottom));
    set(arena, { "data-bottom": board.bottom });
  };
  const panel = [
    engine.element, h("div", { class: "study" }, reviewer.element, explored.element),
    ...reviewer.notices, standing(viewer, reviewer.start), exact.element,
    opening, moveList(viewer), stepper(viewer, flip), deeds.element,
    h("div", { class: "entry" }, typed.form, button(t("Notes"), () => annotate(viewer)), button("FEN, PGN", () => share(viewer))),
  ];

  const { undo, redo, hint, pause } = deeds.controls;
  const press = (/** @type {HTMLElement} */ control) => () => control.hidden || control.click();
  const shared = commonKeys(signal, { undo: press(undo), redo: press(redo), hint: press(hint), pause: press(pause), light: exact.flick });
  fill(root, table(viewer.live, signal, { stage: arena, panel, help: { rules, keys: [...shared, ...keys] } }));
  shortcuts(signal, {
    ArrowLeft: () => viewer.step(-1),
    ArrowRight: () => viewer.step(1),
    ArrowUp: () => viewer.go(0),
    ArrowDown: () => viewer.go(Infinity),
    Home: () => viewer.go(0),
    End: () => viewer.go(Infinity),
    Escape: () => hand.select(),
    a: () => engine.control.querySelector("input")?.click(),
    b: () => board.focus(),
    f: flip,
    m: () => typed.input.focus(),
    n: () => annotate(viewer),
    r: reviewer.start,
    v: () => nextAlternative(viewer),
  });
}
