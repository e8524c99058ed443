// Tiles from the sprite's symbols, in the units of internal/app/art/tiles.

import { set, svg } from "../shell/dom.js";
import { icon } from "../shell/icons.js";

/** @import { IconName } from "../shell/icons.js" */
/** @import { Arrangement, Tile } from "./protocol.js" */

export const tileWidth = 60;
export const tileHeight = 80;
const depth = 7;

/** @typedef {{x: number, y: number}} Point */

/** @param {Point} point */
export const translate = ({ x, y }) => `translate(${x} ${y})`;

let tileSet = "tile";

/** @param {string} [face] */
export const faceLink = (face) => (face && face !== "??" ? `#${tileSet}-${face}` : null);

/**
 * Changes between the tile sets, for the faces on the screen and all later ones.
 * @param {boolean} plain
 */
export function usePlainTiles(plain) {
  tileSet = plain ? "plain" : "tile";
  for (const face of document.querySelectorAll("use.face[href]")) {
    set(face, { href: faceLink(face.getAttribute("href")?.split("-")[1]) });
  }
}

/** @param {Point} at */
export const shadow = ({ x, y }) => svg("use", { href: "#tile-shadow", x, y });

/** @param {string} [fill] */
export const body = (fill = "#fdfaee") => svg("use", { class: "body", href: "#tile-body", fill });

/**
 * A rectangle over a face.
 * @param {string} name its class
 */
export const sheet = (name) => svg("rect", { class: name, width: tileWidth, height: tileHeight, rx: 6 });

/** @param {string} [face] */
export const wholeTile = (face) => [body(), svg("use", { class: "face", href: faceLink(face) })];

/**
 * A disc on a tile's top right corner, so that a mark needs no colour.
 * @param {IconName | number} sign
 */
export function badge(sign) {
  return svg("g", { class: "badge", transform: translate({ x: tileWidth - 6, y: 6 }) },
    svg("circle", { r: 13 }),
    typeof sign === "number" ? svg("text", { y: 5.5 }, sign) : set(icon(sign), { x: -10, y: -10, width: 20, height: 20 }));
}

/**
 * A tile to set in a line of text.
 * @param {Tile} tile
 * @param {IconName | number} [sign]
 */
export function smallTile({ face, name }, sign) {
  const label = typeof sign === "number" ? `${name} (${sign})` : name;
  return svg("svg", { class: "small-tile", viewBox: `0 0 ${tileWidth + depth} ${tileHeight + depth}`, role: "img", "aria-label": label },
    wholeTile(face), sign && badge(sign));
}

/**
 * A layout of blank tiles. A list may show dozens, so each layer is only two paths.
 * @param {Arrangement} arrangement
 */
export function layoutPicture({ width, height, layers }) {
  /** @type {(places: Point[], offset: number) => string} */
  const squares = (places, offset) => places.map(({ x, y }) => `M${x + offset} ${y + offset}h${tileWidth}v${tileHeight}h${-tileWidth}z`).join("");
  return svg("svg", { viewBox: `0 0 ${width} ${height}`, class: "layout-picture", "aria-hidden": true }, layers.flatMap((layer) => [
    svg("path", { class: "sides", d: squares(layer, depth) }),
    svg("path", { class: "faces", d: squares(layer, 0), fill: layer[0].fill }),
  ]));
}
