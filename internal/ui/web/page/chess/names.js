// The names and pictures of squares, pieces and moves.

import { svg } from "../shell/dom.js";

/** @import { Colour, Move } from "./types.js" */

/** In the order of a frame's board: a1, b1 … h8. */
export const squares = [..."12345678"].flatMap((rank) => [..."abcdefgh"].map((file) => file + rank));

/** @type {Colour[]} in the order of the server's pairs */
export const colours = ["white", "black"];

/** @type {Record<string, string>} */
const kinds = { p: "pawn", n: "knight", b: "bishop", r: "rook", q: "queen", k: "king" };

/** @type {(colour: Colour) => Colour} */
export const other = (colour) => (colour === "white" ? "black" : "white");

/** @type {(letter: string) => Colour} */
export const colourOf = (letter) => (letter === letter.toUpperCase() ? "white" : "black");

/** @param {string} letter as in FEN */
export const kindOf = (letter) => kinds[letter.toLowerCase()];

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
 * @param {Move} move
 */
export function numbered(move, opens = true) {
  if (move.colour === "white") return `${move.number}.\u00a0${move.san}`;
  return opens ? `${move.number}…\u00a0${move.san}` : move.san;
}

/** @param {Move[]} moves */
export const lineText = (moves) => moves.map((move, i) => numbered(move, i === 0)).join(" ");
