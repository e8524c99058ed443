// Arrows and rings on the board, and drawing them with the right mouse button.

import { svg } from "../shell/dom.js";

/** @import { Board } from "./board.js" */
/** @import { Move } from "./types.js" */
/** @import { Viewer } from "./viewer.js" */

/** @typedef {"green" | "red" | "blue" | "faint"} Ink */
/** @typedef {{from: string, to: string, ink: Ink}} Shape a ring if the squares are the same */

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
 * Lets the player sketch. Drawing a shape again rubs it out; a left click or a move clears them all.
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
    kept = [...kept.filter((shape) => shape !== old), ...(old?.ink === ink ? [] : [drawing])];
    drawing = null;
    redraw();
  });
  viewer.watch((moved) => moved && clear());
}
