// The mouse, a finger and the keyboard on the board.

/** @import { Board } from "./board.js" */

/**
 * What takes the squares that are pointed at, as a Hand does.
 * @typedef {{
 *   selected: string | undefined, select(square?: string): void, touch(square: string): boolean,
 *   move(from: string, to: string): unknown, describe?(): void,
 * }} Mover
 */

/** How far a pointer goes, in squares, before a press is a drag. */
const slack = 0.08;

/** @type {Record<string, number[]>} */
const arrowKeys = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Moves by two clicks or by dragging.
 * @param {Board} board
 * @param {Mover} hand
 */
export function pointing(board, hand) {
  /** @type {{from: string, origin: number[], again: boolean, piece: ReturnType<Board["lift"]>} | null} */
  let drag = null;
  const { grid } = board;
  const release = () => {
    drag?.piece.drop();
    drag = null;
    board.mark({ hovered: [] });
  };
  // The focus stays off the squares, so the arrow keys go on stepping through the game.
  grid.addEventListener("mousedown", (event) => event.preventDefault());
  grid.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const origin = board.locate(event);
    const from = board.squareAt(...origin);
    if (event.button !== 0 || !from) return hand.select();
    const again = hand.selected === from;
    if (!hand.touch(from)) return;
    drag = { from, origin, again, piece: board.lift(from) };
    grid.setPointerCapture(event.pointerId);
  });
  grid.addEventListener("pointermove", (event) => {
    if (!drag || !event.isPrimary) return;
    // A right click puts the piece back, and so does losing it meanwhile.
    if (event.buttons & 2) hand.select();
    if (hand.selected !== drag.from) return release();
    const [x, y] = board.locate(event);
    if (Math.hypot(x - drag.origin[0], y - drag.origin[1]) < slack) return;
    drag.piece.carry([x, y]);
    board.mark({ hovered: [board.squareAt(x, y)] });
  });
  grid.addEventListener("pointerup", (event) => {
    if (!drag || !event.isPrimary) return;
    const to = board.squareAt(...board.locate(event));
    if (to && to !== drag.from && hand.selected === drag.from) hand.move(drag.from, to);
    else if (drag.again || to !== drag.from) hand.select();
    release();
  });
  grid.addEventListener("pointercancel", release);
}

/**
 * Arrow keys go from square to square, and Enter or Space picks up and puts down.
 * @param {Board} board
 * @param {Mover} hand
 */
export function keyboard(board, hand) {
  const squareOf = (/** @type {Event} */ { target }) => (target instanceof HTMLElement && target.dataset.square) || "";
  board.grid.addEventListener("keydown", (event) => {
    const way = arrowKeys[event.key];
    if (!way || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const [x, y] = board.place(squareOf(event));
    const next = board.squareAt(x + way[0], y + way[1]);
    if (next) board.button(next).focus();
  });
  board.grid.addEventListener("focusin", (event) => {
    for (const button of board.grid.querySelectorAll("button")) button.tabIndex = button === event.target ? 0 : -1;
  });
  board.grid.addEventListener("click", (event) => {
    const square = squareOf(event);
    if (event.detail > 0 || !square) return; // a pointer's click, which pointing has seen
    if (hand.selected === square) hand.select();
    else if (hand.touch(square)) hand.describe?.();
  });
}
