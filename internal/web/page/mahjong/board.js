// The tiles on the table. The board draws what it is told, and knows no rules.

import { fill, reducedMotion, set, svg } from "../shell/dom.js";
import { badge, body, faceLink, shadow, sheet, tileHeight, tileWidth, translate, wholeTile } from "./drawing.js";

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
  /** Shows the keyboard's focus. A tile's own outline would be hidden by its neighbours. */
  cursor = svg("g", { class: "marks cursor", "aria-hidden": true }, sheet("halo"), sheet("core"));
  #arrangement;
  #world;
  #marks = svg("g", { class: "marks", "aria-hidden": true });

  /** @param {Arrangement} arrangement */
  constructor(arrangement) {
    this.#arrangement = arrangement;
    const layers = arrangement.layers.flatMap((places, layer) => {
      const spots = places.map((place) => (this.spots[place.slot] = newSpot(place, layer)));
      return [svg("g", { class: "marks", "aria-hidden": true }, spots.map((spot) => spot.shadow)), ...spots.map((spot) => spot.element)];
    });
    this.#world = svg("g", {}, svg("g", { class: "tiles" }, layers), this.cursor, this.#marks);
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

  /** Scrolls to the marks, which a zoom or a small screen may have out of sight. */
  reveal() {
    this.#marks.firstElementChild?.scrollIntoView({ block: "nearest", inline: "nearest" });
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
    const screen = this.#world.getScreenCTM();
    if (reducedMotion() || !screen) return;
    /** @type {(x: number, y: number) => string} */
    const at = (x, y) => `${DOMMatrix.fromMatrix(screen)} translate(${x}px, ${y}px)`;
    const pair = move.map((slot) => this.spots[slot]).sort((a, b) => a.x - b.x);
    const [x, y] = [(pair[0].x + pair[1].x) / 2, (pair[0].y + pair[1].y) / 2];
    for (const [i, spot] of pair.entries()) {
      // Outside the board's own picture, a copy moves without the board being painted again.
      const copy = svg("svg", { class: "flying", width: tileWidth, height: tileHeight, "aria-hidden": true }, wholeTile(spot.tile.face));
      const side = x + (i - 0.5) * tileWidth;
      this.element.after(copy);
      copy.animate([
        { transform: at(spot.x, spot.y), opacity: 1, easing: "ease-in-out" },
        { transform: at(side, y), opacity: 1, offset: 0.55 },
        { transform: at(side, y - tileHeight / 4), opacity: 0 },
      ], { duration: 380, fill: "forwards" }).onfinish = () => copy.remove();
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
