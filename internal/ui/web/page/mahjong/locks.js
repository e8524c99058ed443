// The tiles that lock each other, drawn through whatever covers them.

import { button } from "../shell/controls.js";
import { h, svg } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { badge, shadow, smallTile, tileHeight, tileWidth, translate, wholeTile } from "./drawing.js";

/** @import { Board } from "./board.js" */
/** @import { Player } from "./player.js" */
/** @import { Locked } from "./protocol.js" */

/** How far a tile slides out from under another, to show its face. */
const slide = { x: 34, y: 26 };

/** @param {Player} player */
export async function showLocks(player) {
  const tiles = (await player.peek("locks", t("Looking for the lock…")))?.tiles;
  if (!tiles) return;
  const numbered = (/** @type {number} */ slot) => {
    const i = tiles.findIndex((tile) => tile.slot === slot);
    return smallTile(tiles[i], i + 1);
  };
  player.present({
    overlay: fan(player.board, tiles),
    note: [
      h("p", {}, t("These %d tiles lock each other however they are paired, even if every other tile could be taken singly.", tiles.length)),
      h("ul", { class: "locks", tabindex: 0, "aria-label": t("Which tile holds which") }, tiles.map(({ slot, by, under }) =>
        by && h("li", { class: "row" }, numbered(slot), under ? t("lies under") : t("is shut in by"), by.map(numbered)))),
      backButton(player),
    ],
  });
  player.note.focus();
}

/** @param {Player} player */
export const backButton = (player) => button(t("Back to the game"), () => {
  player.present({});
  player.board.focus();
});

/**
 * @param {Board} board
 * @param {Locked[]} tiles in the order of their slots, and so from the bottom up
 */
function fan(board, tiles) {
  const spots = tiles.map(({ slot }) => board.spots[slot]);
  const places = spots.map(({ x, y }, i) => {
    const above = spots.slice(i + 1).filter((lid) => Math.abs(lid.x - x) < tileWidth / 2 && Math.abs(lid.y - y) < tileHeight / 2).length;
    return { x: x + above * slide.x, y: y + above * slide.y };
  });
  return svg("g", { class: "fan" },
    tiles.flatMap(({ face }, i) => [shadow(places[i]), svg("g", { transform: translate(places[i]) }, wholeTile(face))]),
    places.map((place, i) => svg("g", { transform: translate(place) }, badge(i + 1))));
}
