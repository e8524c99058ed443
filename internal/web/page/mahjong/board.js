// The tiles on the table. The board draws what it is told, and knows no rules.

import { fill, reducedMotion, set, svg } from "../shell/dom.js";
import { badge, body, faceLink, shadow, sheet, translate, wholeTile } from "./drawing.js";

/** @import { IconName } from "../shell/icons.js" */
/** @import { Arrangement, Move, Place, Tile } from "./types.js" */

/** @typedef {"chosen" | "hint" | "losing" | "better"} Mark */
/** @typedef {Place & {layer: number, element: SVGGElement, face: SVGElement, shadow: SVGElement, tile: Tile, drawn: string}} Spot */

/** @type {Partial<Record<Mark, IconName>>} */
const signs = { hint: "hint", losing: "cross", better: "tick" };

export class Board {
  /** @type {Spot[]} by slot */
  spots = [];
  /** @type {SVGSVGElement} */
  element;
  #arrangement;
  #world;
  #marks = svg("g", { class: "marks", "aria-hidden": true });
  #leaving = svg("g", { class: "marks", "aria-hidden": true });

  /** @param {Arrangement} arrangement */
  constructor(arrangement) {
    this.#arrangement = arrangement;
    const layers = arrangement.layers.flatMap((places, layer) => {
      const spots = places.map((place) => (this.spots[place.slot] = newSpot(place, layer)));
      return [svg("g", { class: "marks", "aria-hidden": true }, spots.map((spot) => spot.shadow)), ...spots.map((spot) => spot.element)];
    });
    this.#world = svg("g", {}, svg("g", { class: "tiles" }, layers), this.#marks, this.#leaving);
    this.element = svg("svg", { class: "heap", role: "group", "aria-label": "Tiles. Arrow keys move between the free ones." }, this.#world);
    this.turn(false);
  }

  /**
   * Lays the board on its side, as if the phone had been turned.
   * @param {boolean} turned
   */
  turn(turned) {
    const { width, height } = this.#arrangement;
    const [across, down] = turned ? [height, width] : [width, height];
    set(this.element, { viewBox: `0 0 ${across} ${down}` });
    this.element.style.setProperty("--across", String(across));
    set(this.#world, { transform: turned ? `translate(${height} 0) rotate(90)` : null });
  }

  /**
   * @param {Tile[]} tiles
   * @param {[slot: number, mark: Mark][]} marks
   * @param {SVGElement} [overlay] lies over the tiles, which fade behind it
   */
  show(tiles, marks, overlay) {
    for (const spot of this.spots) {
      drawSpot(spot, tiles[spot.slot], marks.some(([slot, mark]) => slot === spot.slot && mark === "chosen"));
    }
    this.element.classList.toggle("faded", Boolean(overlay));
    fill(this.#marks, overlay, marks.map(([slot, mark]) => {
      const sign = signs[mark];
      return svg("g", { class: `mark ${mark}`, "data-mark": slot, transform: translate(this.spots[slot]) }, sheet("ring"), sign && badge(sign));
    }));
  }

  /** The spots whose tiles can be chosen. */
  free() {
    return this.spots.filter((spot) => spot.tile.free);
  }

  /**
   * Lets copies of a pair meet and vanish. Call it before the pair is gone.
   * @param {Move} move
   */
  lift(move) {
    if (reducedMotion()) return;
    const [a, b] = move.map((slot) => this.spots[slot]);
    const [x, y] = [(a.x + b.x) / 2, (a.y + b.y) / 2];
    for (const [i, spot] of (a.x <= b.x ? [a, b] : [b, a]).entries()) {
      const copy = svg("g", {}, wholeTile(spot.tile.face));
      const side = x + (i ? 30 : -30);
      this.#leaving.append(copy);
      copy.animate([
        { translate: `${spot.x}px ${spot.y}px`, opacity: 1, easing: "ease-in-out" },
        { translate: `${side}px ${y}px`, opacity: 1, offset: 0.55 },
        { translate: `${side}px ${y - 24}px`, opacity: 0 },
      ], 380).onfinish = () => copy.remove();
    }
  }

  /**
   * Shakes a tile that cannot be taken.
   * @param {number} slot
   */
  refuse(slot) {
    if (!reducedMotion()) this.spots[slot].element.animate({ translate: ["0", "-3px", "3px", "-2px", "0"] }, 200);
  }
}

/**
 * @param {Place} place
 * @param {number} layer
 * @returns {Spot}
 */
function newSpot(place, layer) {
  const face = svg("use");
  const element = svg("g", { class: "tile", "data-slot": place.slot, transform: translate(place) }, body(place.fill), face, sheet("veil"));
  return { ...place, layer, element, face, shadow: shadow(place), tile: {}, drawn: "" };
}

/**
 * @param {Spot} spot
 * @param {Tile} tile
 * @param {boolean} chosen
 */
function drawSpot(spot, tile, chosen) {
  const { face, name, free } = (spot.tile = tile);
  const look = [face, free, chosen].join();
  if (look === spot.drawn) return;
  spot.drawn = look;
  const href = faceLink(face);
  if (href !== spot.face.getAttribute("href")) set(spot.face, { href });
  set(spot.shadow, { display: face ? null : "none" });
  set(spot.element, {
    display: face ? null : "none",
    role: free ? "button" : "img",
    tabindex: free ? spot.element.tabIndex : null,
    "aria-hidden": href ? null : true,
    "aria-pressed": free ? chosen : null,
    "aria-label": href && `${name}, ${free ? "" : "blocked, "}tile ${spot.slot}, layer ${spot.layer + 1}`,
  });
}
