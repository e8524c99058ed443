// The tiles on the table. The board draws what it is told, and knows no rules.
//
// A browser lays out and paints an SVG as a whole, and a heap has thousands of
// shapes. So each tile and each shadow is an SVG of its own, and the marks are another.

import { fill, h, reducedMotion, set, svg } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { badge, body, faceLink, shadow, sheet, tileHeight, tileWidth, translate, wholeTile } from "./drawing.js";

/** @import { IconName } from "../shell/icons.js" */
/** @import { Arrangement, Place, Tile } from "./protocol.js" */

/** @typedef {[number, number]} Move */
/** @typedef {"chosen" | "hint" | "losing" | "better"} Mark */
/** @typedef {Place & {layer: number, element: SVGElement, face: SVGElement, shadow: SVGElement, tile: Tile, drawn: string}} Spot */

/** @type {Partial<Record<Mark, IconName>>} */
const signs = { hint: "hint", losing: "cross", better: "tick" };

export class Board {
  /** @type {Spot[]} by slot */
  spots = [];
  element = h("div", { class: "heap", role: "group", "aria-label": t("Tiles. Arrow keys move between the free ones.") });
  /** Shows the keyboard's focus. A tile's own outline would be hidden by its neighbours. */
  cursor = svg("g", { class: "cursor" }, sheet("halo"), sheet("core"));
  #arrangement;
  #world;
  #marks = svg("g");

  /** @param {Arrangement} arrangement */
  constructor(arrangement) {
    this.#arrangement = arrangement;
    const { width, height } = arrangement;
    const layers = arrangement.layers.map((places, layer) => {
      const spots = places.map((place) => (this.spots[place.slot] = newSpot(place, layer)));
      return h("div", { class: "layer" }, spots.map((spot) => spot.shadow), spots.map((spot) => spot.element));
    });
    this.#world = h("div", { class: "world" },
      h("div", { class: "tiles" }, layers),
      svg("svg", { class: "marks", "aria-hidden": true }, this.cursor, this.#marks));
    this.element.style.setProperty("--width", String(width));
    this.element.style.setProperty("--height", String(height));
    fill(this.element, this.#world);
    new ResizeObserver(() => this.#fit()).observe(this.element);
  }

  /**
   * Lays the board on its side, as if the phone had been turned.
   * @param {boolean} turned
   */
  turn(turned) {
    this.element.classList.toggle("turned", turned);
    this.#fit();
  }

  /** Scales the tiles to their room. Container units would restyle every tile whenever the table around them is laid out. */
  #fit() {
    const { width, height } = this.#arrangement;
    const [across, down] = this.element.matches(".turned") ? [height, width] : [width, height];
    this.#world.style.scale = String(Math.min(this.element.clientWidth / across, this.element.clientHeight / down));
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

  /** Gives the keyboard to the tile under the cursor. */
  focus() {
    this.spots.find(({ element }) => element.tabIndex === 0)?.element.focus({ preventScroll: true });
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
    const screen = this.#toScreen();
    /** @type {(x: number, y: number) => string} */
    const at = (x, y) => `${screen} translate(${x}px, ${y}px)`;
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

  /** The CSS transform from the units of the tiles to the window's pixels. */
  #toScreen() {
    const { left, right, top, width, height } = this.#world.getBoundingClientRect();
    return this.element.matches(".turned")
      ? `translate(${right}px, ${top}px) rotate(90deg) scale(${height / this.#arrangement.width})`
      : `translate(${left}px, ${top}px) scale(${width / this.#arrangement.width})`;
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
  /** @param {SVGElement[]} shapes */
  const picture = (...shapes) => {
    const element = svg("svg", { width: tileWidth, height: tileHeight }, shapes);
    element.style.left = `${place.x}px`;
    element.style.top = `${place.y}px`;
    return element;
  };
  const face = svg("use", { class: "face" });
  return {
    ...place, layer, face, tile: {}, drawn: "",
    element: set(picture(body(place.fill), face, sheet("veil")), { class: "tile", "data-slot": place.slot }),
    shadow: set(picture(shadow({ x: 0, y: 0 })), { class: "shadow", "aria-hidden": true }),
  };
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
  const visibility = face ? null : "hidden"; // unlike display, it needs no layout
  set(spot.shadow, { visibility });
  set(spot.element, {
    visibility,
    role: free ? "button" : "img",
    tabindex: free ? spot.element.tabIndex : null,
    "aria-hidden": href ? null : true,
    "aria-pressed": free ? chosen : null,
    "aria-label": href && spoken(spot, name ?? ""),
  });
}

/** @type {(spot: Spot, name: string) => string} */
const spoken = ({ tile, slot, layer }, name) =>
  (tile.free ? t("%s, tile %d, layer %d", name, slot, layer + 1) : t("%s, blocked, tile %d, layer %d", name, slot, layer + 1));
