// The position editor. Its address holds the position, so a reload keeps it.

import { useTool } from "../shell/api.js";
import { button, choice, field } from "../shell/controls.js";
import { fill, h, set } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { reason } from "../shell/messages.js";
import { shareLink } from "../shell/share.js";
import { t } from "../shell/words.js";
import { beginFrom } from "./begin.js";
import { Board } from "./board.js";
import { keyboard, pointing } from "./input.js";
import { capital, colours, other, pieceImage, pieceName, sideNames, squares } from "./names.js";
import { Setup, startFEN } from "./setup.js";

/** @import { Mover } from "./input.js" */

/** @param {string} fen */
export const editorHash = (fen) => `#/chess/setup/${encodeURIComponent(fen)}`;

/**
 * @param {HTMLElement} root
 * @param {string | undefined} fen
 * @param {AbortSignal} signal
 */
export function editor(root, fen, signal) {
  const setup = new Setup(fen || startFEN);
  const board = new Board(setup.frame, "white");
  const text = h("input", { type: "text", spellcheck: "false", autocomplete: "off", autocapitalize: "off" });
  const fields = stateFields(setup, changed);
  const onward = ways(signal);
  const tools = palette();

  function changed(typed = false) {
    if (!typed) text.value = setup.fen;
    history.replaceState(null, "", editorHash(text.value));
    board.show(setup.frame);
    board.mark({ movable: squares.filter((square) => setup.at(square)) });
    fields.update();
    void onward.check(text.value);
  }
  const load = (/** @type {string} */ position, typed = false) => {
    setup.read(position);
    changed(typed);
  };
  text.oninput = () => load(text.value, true);
  const hand = placer(board, setup, tools.chosen, changed);
  pointing(board, hand);
  keyboard(board, hand);

  fill(root, h("div", { class: "sheet chess-editor" },
    h("header", {}, h("h1", {}, t("Set up a position"))),
    h("div", { class: "columns" },
      h("div", { class: "stack" }, board.element, tools.element),
      h("div", { class: "card stack" },
        onward.element, fields.element, field("FEN", text),
        h("div", { class: "row" },
          button(t("Starting position"), () => load(startFEN)),
          button(t("Clear the board"), () => load("8/8/8/8/8/8/8/8 w - - 0 1")),
          button(t("Flip the board"), () => board.orient(other(board.bottom)), { icon: "flip", bare: true }))))));
  changed();
}

/** What a click on a square does: "move" a piece, put one there by its letter, or with "." clear it. */
function palette() {
  let chosen = "move";
  /** @type {(tool: string, label: string, picture: Element) => HTMLElement} */
  const option = (tool, label, picture) => h("label", { title: label },
    h("input", { type: "radio", name: "tool", "aria-label": label, checked: tool === chosen, onchange: () => (chosen = tool) }), picture);
  const pieces = (/** @type {string} */ letters) => [...letters].map((letter) => option(letter, capital(pieceName(letter)), pieceImage(letter)));
  const element = h("div", { class: "choices palette", role: "radiogroup", "aria-label": t("What to put on the board") },
    option("move", t("Move pieces"), icon("shuffle")), pieces("KQRBNP"), option(".", t("Take pieces off"), icon("delete")), pieces("kqrbnp"));
  return { element, chosen: () => chosen };
}

/**
 * @param {Board} board
 * @param {Setup} setup
 * @param {() => string} tool
 * @param {() => void} changed
 * @returns {Mover}
 */
function placer(board, setup, tool, changed) {
  return {
    selected: undefined,
    select(square) {
      this.selected = square;
      board.mark({ selected: [square] });
    },
    touch(square) {
      if (tool() !== "move") {
        setup.put(square, setup.at(square) === tool() ? "." : tool());
        this.select();
        changed();
      } else if (this.selected && this.selected !== square) {
        this.move(this.selected, square);
      } else {
        this.select(setup.at(square) ? square : undefined);
      }
      return this.selected === square;
    },
    move(from, to) {
      setup.put(to, setup.at(from));
      setup.put(from, ".");
      this.select();
      changed();
    },
  };
}

/**
 * Whose move it is, and who may castle.
 * @param {Setup} setup
 * @param {() => void} changed
 */
function stateFields(setup, changed) {
  const turn = choice(t("To move"), colours.map((colour) => [colour, sideNames[colour]]), setup.turn, (colour) => {
    setup.giveTurn(colour);
    changed();
  });
  const rights = [..."KQkq"].map((letter) => h("input", { type: "checkbox", onchange: () => {
    setup.toggleCastling(letter);
    changed();
  } }));
  const castling = h("fieldset", { class: "field" }, h("legend", { class: "label" }, t("May castle")),
    h("div", { class: "pair" }, rights.map((input, i) => h("label", { class: "row" }, input, `${sideNames[colours[i >> 1]]} ${i % 2 ? "O-O-O" : "O-O"}`))));
  const update = () => {
    turn.querySelectorAll("input").forEach((input, i) => (input.checked = colours[i] === setup.turn));
    rights.forEach((input, i) => (input.checked = setup.castling.includes("KQkq"[i])));
  };
  return { element: h("div", { class: "stack" }, turn, castling), update };
}

/**
 * What can be done with a position, or why nothing can.
 * @param {AbortSignal} signal
 */
function ways(signal) {
  let fen = "";
  const notice = h("p", { class: "notice", role: "status" });
  const buttons = [
    button(t("Play from here"), () => (location.hash = `#/chess/from/${encodeURIComponent(fen)}`), { icon: "play", tone: "primary" }),
    button(t("Move both sides"), () => beginFrom({ fen }, {})),
    button(t("Link to the position"), () => shareLink("chess", { fen }), { icon: "link", bare: true }),
  ];
  async function check(/** @type {string} */ position) {
    fen = position;
    const [tone, text] = await useTool("chess", "preview", { fen: position || "-" }, signal).then(({ frame, castlingLost }) => {
      const claimed = position.trim().split(/\s+/)[2] ?? "";
      const dropped = !castlingLost && frame.fen.split(" ")[2].replace("-", "").length < claimed.replace("-", "").length;
      return ["warn", dropped ? t("Castling needs the king and the rook on their first squares, so some of it is left out.") : ""];
    }, (error) => ["bad", reason(error)]);
    if (position !== fen) return;
    fill(set(notice, { class: `notice ${tone}` }), text || null);
    for (const control of buttons) control.disabled = tone === "bad";
  }
  return { element: h("div", { class: "stack" }, h("div", { class: "row" }, buttons), notice), check };
}
