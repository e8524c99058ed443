// Choosing tiles by mouse, finger and keyboard.

import { set } from "../shell/dom.js";
import { shortcuts } from "../shell/keys.js";
import { announce } from "../shell/messages.js";
import { t } from "../shell/words.js";
import { translate } from "./drawing.js";

/** @import { Spot } from "./board.js" */
/** @import { Point } from "./drawing.js" */
/** @import { Player } from "./player.js" */

/** A finger that misses a free tile by no more pixels than this meant it. */
const fingerSlip = 10;

/** @param {Player} player */
export function pointing(player) {
  const { board } = player;
  board.element.addEventListener("click", (event) => {
    const hit = board.spots.find(({ element }) => event.composedPath().includes(element));
    const missed = !hit?.tile.free && event.pointerType === "touch";
    const near = missed ? least(board.free(), (spot) => gap(spot, event)) : undefined;
    const spot = near && gap(near, event) <= fingerSlip ? near : hit;
    if (spot) player.inTurn(() => player.pick(spot.slot));
  });
}

/**
 * Keeps a cursor on a free tile, which is the board's one stop for the Tab key.
 * @param {Player} player
 * @param {AbortSignal} signal
 */
export function keyboard(player, signal) {
  const { board } = player;
  let cursor = board.spots[0];
  /** Whether the board had the focus last; a tile that leaves takes the focus with it. */
  let held = false;
  let followed = player.exhibit;

  /** @param {Spot} spot */
  const rest = (spot) => {
    set(cursor.element, { tabindex: cursor.tile.free ? -1 : null, "data-focus": false });
    set((cursor = spot).element, { tabindex: 0, "data-focus": true });
    if (board.cursor.getAttribute("transform") !== translate(spot)) set(board.cursor, { transform: translate(spot) });
  };
  /** @param {Spot | undefined} spot */
  const go = (spot) => spot?.element.focus();
  /** The first key only brings the focus to the board. */
  const move = (/** @type {() => Spot | undefined} */ find) => () =>
    player.inTurn(() => go(document.activeElement === cursor.element ? find() : cursor));
  /** @type {(spots: Spot[], step: number) => Spot | undefined} */
  const cycle = (spots, step) => spots.at((spots.indexOf(cursor) + step) % spots.length);

  document.addEventListener("focusin", ({ target }) => {
    const spot = board.spots.find(({ element }) => element === target);
    held = Boolean(spot);
    if (spot) rest(spot);
  }, { signal });
  player.watch(() => {
    // A new hint brings the cursor to it; otherwise the cursor keeps as near as it can to where it was.
    const hinted = player.exhibit === followed ? undefined : player.exhibit.marks?.find(([, mark]) => mark === "hint");
    followed = player.exhibit;
    const aim = hinted ? board.spots[hinted[0]] : cursor;
    const spot = least(board.free(), ({ x, y }) => Math.hypot(x - aim.x, y - aim.y));
    if (!spot) return;
    rest(spot);
    if (held || hinted) spot.element.focus({ preventScroll: true });
  });
  document.addEventListener("keydown", (event) => {
    if (!held || (event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    if (!event.repeat) player.inTurn(() => player.pick(cursor.slot));
  }, { signal });
  shortcuts(signal, {
    ArrowLeft: move(() => toward(cursor, board.free(), -1, 0)),
    ArrowRight: move(() => toward(cursor, board.free(), 1, 0)),
    ArrowUp: move(() => toward(cursor, board.free(), 0, -1)),
    ArrowDown: move(() => toward(cursor, board.free(), 0, 1)),
    n: (event) => move(() => cycle(board.free(), event.shiftKey ? -1 : 1))(),
    m: () => player.inTurn(() => {
      const others = player.partners().flat().filter((slot) => slot !== player.chosen);
      if (others.length === 0) announce(player.chosen === undefined ? t("Choose a tile first.") : t("No free tile matches it."));
      go(cycle(others.map((slot) => board.spots[slot]), 1));
    }),
  });
}

/**
 * The nearest spot in a direction on the screen, preferring those in line.
 * @param {Spot} from
 * @param {Spot[]} spots
 * @param {number} dx
 * @param {number} dy
 */
function toward(from, spots, dx, dy) {
  const origin = from.element.getBoundingClientRect();
  return least(spots, ({ element }) => {
    const box = element.getBoundingClientRect();
    const [x, y] = [box.x - origin.x, box.y - origin.y];
    const ahead = x * dx + y * dy;
    return ahead > origin.width / 4 ? ahead + 3 * Math.abs(x * dy + y * dx) : Infinity;
  });
}

/**
 * @param {Spot} spot
 * @param {Point} point on the screen
 */
function gap({ element }, { x, y }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0));
}

/**
 * The spot of the least finite cost.
 * @param {Spot[]} spots
 * @param {(spot: Spot) => number} cost
 */
function least(spots, cost) {
  const costs = spots.map(cost);
  const lowest = Math.min(...costs);
  return lowest < Infinity ? spots[costs.indexOf(lowest)] : undefined;
}
