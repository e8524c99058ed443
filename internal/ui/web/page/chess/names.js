// The names and pictures of squares, pieces and moves.

import { svg } from "../shell/dom.js";
import { t } from "../shell/words.js";

/** @import { Frame, Move } from "./protocol.js" */

/** @typedef {Frame["turn"]} Colour */
/** @typedef {Frame & {move: Move}} Step a frame other than the start */

/** In the order of a frame's board: a1, b1 … h8. */
export const squares = [..."12345678"].flatMap((rank) => [..."abcdefgh"].map((file) => file + rank));

/** @type {Colour[]} in the order of a view's pairs */
export const colours = ["white", "black"];

export const sideNames = { white: t("White"), black: t("Black") };

/** @type {Record<string, string>} */
const kinds = {
  p: t("chess piece|pawn"), n: t("chess piece|knight"), b: t("chess piece|bishop"),
  r: t("chess piece|rook"), q: t("chess piece|queen"), k: t("chess piece|king"),
};

/** @type {(colour: Colour) => Colour} */
export const other = (colour) => (colour === "white" ? "black" : "white");

/** @type {(letter: string) => Colour} */
export const colourOf = (letter) => (letter === letter.toUpperCase() ? "white" : "black");

/** @param {string} letter as in FEN */
export const kindOf = (letter) => kinds[letter.toLowerCase()];

/** @param {string} letter as in FEN */
export const pieceName = (letter) => t("side and piece|%s %s", sideNames[colourOf(letter)], kindOf(letter)).toLowerCase();

/** @param {string} word */
export const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/**
 * @param {string} letter as in FEN
 * @param {string} [className]
 */
export function pieceImage(letter, className = "figurine") {
  return svg("svg", { class: className, viewBox: "0 0 1 1", "aria-hidden": true },
    svg("use", { href: `#${colourOf(letter)[0]}${letter.toUpperCase()}` }));
}

/**
 * A move as in a book. Black's has its number only where it opens a line.
 * @param {{san?: string, number?: number, colour?: Colour}} move
 */
export function numbered({ san = "", number, colour }, opens = true) {
  if (colour === "white") return `${number}.\u00a0${san}`;
  return opens ? `${number}…\u00a0${san}` : san;
}
