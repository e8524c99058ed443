// Arrows and rings on the board, and drawing them with the right mouse button.

import { svg } from "../shell/dom.js";

/** @import { Board } from "./board.js" */
/** @import { Move } from "./protocol.js" */
/** @import { Viewer } from "./viewer.js" */

/** @typedef {"green" | "red" | "blue" | "yellow" | "faint"} Ink */
/** @typedef {{from: string, to: string, ink: Ink}} Shape a ring if the squares are the same */

/** @type {Record<string, Ink>} by PGN's letter */
const inks = { G: "green", R: "red", B: "blue", Y: "yellow" };

/**
 * @param {Move} move
 * @param {Ink} ink
 * @returns {Shape}
 */
export const arrowFor = ({ from, to, rook }, ink) => ({ from, to: from === to && rook ? rook : to, ink });

/**
 * One outline, so that shaft and head do not show through each other.
 * @param {number[]} from
 * @param {number[]} to
 * @param {Ink} ink
 */
export function shape([x, y], [toX, toY], ink) {
  const length = Math.hypot(toX - x, toY - y);
  if (length === 0) return svg("circle", { class: ink, cx: x + 0.5, cy: y + 0.5, r: 0.45 });
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  const [shaft, barb] = ink === "faint" ? [0.05, 0.18] : [0.08, 0.26];
  const neck = length - 1.6 * barb;
  return svg("path", {
    class: ink,
    transform: `translate(${x + 0.5} ${y + 0.5}) rotate(${degrees})`,
    d: `M.24 ${-shaft}H${neck}V${-barb}L${length} 0L${neck} ${barb}V${shaft}H.24z`,
  });
}

/**
 * Shows a move's arrows, and lets the player draw more. Drawing a shape again rubs it out. Against
 * the computer or the clock they are only sketches, which a left click or a move clears.
 * @param {Board} board
 * @param {Viewer} viewer
 */
export function sketching(board, viewer) {
  /** @type {Shape[]} */
  let kept = [];
  /** @type {Shape | null} */
  let drawing = null;
  const redraw = () => board.draw("sketch", drawing ? [...kept, drawing] : kept);
  const clear = () => {
    kept = [];
    redraw();
  };
  const { grid } = board;
  grid.addEventListener("contextmenu", (event) => event.preventDefault());
  grid.addEventListener("pointerdown", (event) => {
    const from = board.squareAt(...board.locate(event));
    if (event.button !== 2 || !from) return clear();
    grid.setPointerCapture(event.pointerId);
    drawing = { from, to: from, ink: event.altKey ? "blue" : event.shiftKey || event.ctrlKey ? "red" : "green" };
  });
  grid.addEventListener("pointermove", (event) => {
    if (!drawing) return;
    drawing.to = board.squareAt(...board.locate(event)) ?? drawing.to;
    redraw();
  });
  grid.addEventListener("lostpointercapture", () => {
    if (!drawing) return;
    const { from, to, ink } = drawing;
    const old = kept.find((shape) => shape.from === from && shape.to === to);
    const contest = viewer.playing && (viewer.view.computer || viewer.view.clocks);
    if (contest || viewer.attempt) kept = [...kept.filter((shape) => shape !== old), ...(old?.ink === ink ? [] : [drawing])];
    else void viewer.edit("mark", ink[0].toUpperCase() + from + (to === from ? "" : to));
    drawing = null;
    redraw();
  });
  viewer.watch((moved) => {
    // An author's arrow may give away the move that the player is looking for.
    const marks = viewer.retrying || !viewer.settled ? [] : (viewer.node.marks ?? []);
    board.draw("notes", marks.map(({ from, to, ink }) => ({ from, to, ink: inks[ink] ?? "faint" })));
    if (moved) clear();
  });
}
