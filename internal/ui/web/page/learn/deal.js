// The deal that both Mahjong lessons study: its examples, its pictures and its editing.

import { body, faceLink, shadow } from "../mahjong/drawing.js";
import { button } from "../shell/controls.js";
import { fill, h, set, svg } from "../shell/dom.js";
import { number, t } from "../shell/words.js";
import { atLeast, bars } from "./panels.js";

/** @import { Deal, DealtTile, Effort, Place } from "./protocol.js" */

export const unseen = 37;

/**
 * The cells of each layer, as a matrix file has them.
 * @param {{x: number, y: number, z: number}[]} tiles
 * @param {number[]} numbers by slot
 */
export function matrices(tiles, numbers) {
  const extent = (/** @type {"x" | "y" | "z"} */ axis) => Math.max(...tiles.map((tile) => tile[axis]));
  const layers = Array.from({ length: extent("z") + 1 }, () => Array.from({ length: extent("y") + 2 }, () => Array(extent("x") + 2).fill(0)));
  tiles.forEach(({ x, y, z }, slot) => [y, y + 1].forEach((row) => layers[z][row].fill(numbers[slot], x, x + 2)));
  return /** @type {number[][][]} */ (layers);
}

/** @type {(tiles: {x: number, y: number, z: number}[], numbers: number[]) => string} */
const matrixText = (tiles, numbers) => matrices(tiles, numbers)
  .map((rows) => rows.map((row) => row.map((n) => String(n).padStart(2)).join(" ")).join("\n")).join("\n\n");

/** @param {[x: number, y: number, rows: number[][]][]} layers each a block of tiles, and its corner in half tiles */
function stacked(...layers) {
  const tiles = layers.flatMap(([left, top, rows], z) => rows.flatMap((row, y) => row.map((n, x) => ({ x: left + 2 * x, y: top + 2 * y, z, n }))));
  return { text: matrixText(tiles, tiles.map(({ n }) => n)) };
}

const smallDeal = stacked(
  [0, 0, [[34, 10, 37, 37, 37, 10, 20], [11, 11, 37, 37, 37, 10, 12]]],
  [4, 0, [[34, 20, 20], [34, 11, 34]]]);

const largerDeal = stacked(
  [0, 0, [[20, 14, 20, 14, 11, 12, 11], [10, 37, 37, 37, 37, 37, 33], [10, 37, 37, 37, 37, 37, 28], [14, 28, 34, 21, 1, 34, 21]]],
  [2, 2, [[28, 11, 20, 14, 21], [33, 1, 12, 33, 34]]],
  [5, 3, [[21, 12]]]);

const turtle = `turtle:
3s 2s 6s 9s 8m 7p 7z 9m 9p 8p 1z 3z 5s ?? ?? ?? ?? ?? ?? 8p 4p 3m ?? ??
?? ?? ?? ?? 5z 6p 9m 6p 1m ?? ?? ?? ?? ?? ?? 4m 8f 4m 1p 3z 7m 4z 7p 7m
?? ?? ?? ?? ?? ?? 4p 2p 5s 5p 8m ?? ?? ?? ?? ?? ?? 1p 5z 5s ?? ?? ?? ??
?? ?? 3z 6s 4m 6z 6z 1f 5z 1s 4s 1s 4m 2z 5f 6s 6m 5p 5p 1z 9p 3p ?? ??
?? ?? 4f 3s ?? ?? ?? ?? 6m 6s ?? ?? ?? ?? 1p 8m ?? ?? ?? ?? 1s 7p 5s 1z
2p 5z 8p 2m 6z 3p 3p 7m ?? ?? 3f 1s ?? ?? 7s 9m 8s 8s 4p 2p 7f 4s 9s 4s`;

/** What the two lessons say alike. */
export const dealLesson = {
  keptAs: "deal",
  start: smallDeal,
  /** @type {[string, {text: string}][]} */
  examples: [[t("learn|%d tiles", 20), smallDeal], [t("learn|%d tiles", 40), largerDeal], [t("learn|A whole Turtle"), { text: turtle }]],
  format: t("A matrix for each layer: 0 is empty, 1 to 36 are the kinds, and 37 is unseen"),
};

/** @param {DealtTile} tile */
export const smallTile = ({ face }) => svg("svg", { class: "tile-icon", viewBox: "0 0 67 87", role: "img", "aria-label": face }, body(), svg("use", { href: faceLink(face) }));

/** @typedef {{look?: string | false, badge?: string | number | false}} TileLook the look is dim, marked, single or blamed */

/** Pictures of a deal, in which two clicks swap two tiles. */
export class DealView {
  /** @type {Deal | undefined} */
  deal;
  /** @type {SVGElement | undefined} */
  #held;

  /** @param {(change: {text: string}) => Promise<void>} edit */
  constructor(edit) {
    this.edit = edit;
    this.board = svg("svg", { class: "felt", role: "img", "aria-label": t("Board") });
    this.tools = h("div", { class: "row spread" },
      h("span", { class: "muted small" }, t("Click two tiles to swap them.")),
      button(t("learn|Shuffle"), () => this.#shuffle(), { icon: "shuffle" }));
  }

  /**
   * @param {Deal} deal
   * @param {(slot: number) => TileLook | null} lookOf null for a tile that has gone
   * @param {SVGElement} [picture]
   * @param {Place[][]} [layers]
   */
  draw(deal, lookOf, picture = this.board, layers = deal.arrangement.layers) {
    this.deal = deal;
    const { width, height } = deal.arrangement;
    return fill(set(picture, { viewBox: `-6 -6 ${width + 12} ${height + 12}` }), layers.flatMap((layer) => {
      const present = layer.map((place) => ({ place, look: deal.tiles[place.slot].number > 0 && lookOf(place.slot) })).filter(({ look }) => look);
      return [...present.map(({ place }) => shadow(place)), ...present.map(({ place, look }) => this.#tile(deal.tiles[place.slot], place, look || {}))];
    }));
  }

  /**
   * @param {DealtTile} tile
   * @param {Place} place
   * @param {TileLook} look
   */
  #tile(tile, { slot, x, y, fill: colour }, { look, badge }) {
    const group = svg("g", { class: `piece ${look || ""}`, transform: `translate(${x} ${y})`, "data-slot": slot, onclick: () => this.#pick(group) },
      body(colour), svg("use", { href: faceLink(tile.face) }), svg("rect", { x: 2, y: 2, width: 56, height: 76, rx: 6 }),
      (badge || badge === 0) && svg("g", { class: "tag" }, svg("rect", { x: 22, width: 38, height: 24, rx: 6 }), svg("text", { x: 41, y: 19 }, badge)));
    return group;
  }

  /** @param {SVGElement} tile */
  async #pick(tile) {
    const first = this.#held?.isConnected && this.#held;
    this.#held = first ? undefined : tile;
    (first || tile).classList.toggle("held");
    if (!first || first === tile || !this.deal) return;
    const [a, b] = [Number(first.dataset.slot), Number(tile.dataset.slot)];
    const { tiles } = this.deal;
    // A drawn face can be moved only if the draw is written down.
    const drawn = tiles[a].given === unseen || tiles[b].given === unseen;
    const numbers = tiles.map((each) => (drawn ? each.number : each.given));
    [numbers[a], numbers[b]] = [numbers[b], numbers[a]];
    await this.edit({ text: matrixText(tiles, numbers) });
  }

  async #shuffle() {
    if (!this.deal) return;
    const { tiles } = this.deal;
    const pool = tiles.map((tile) => tile.number).filter(Boolean);
    const take = () => pool.splice(Math.floor(Math.random() * pool.length), 1)[0];
    await this.edit({ text: matrixText(tiles, tiles.map(({ given }) => (given === 0 || given === unseen ? given : take()))) });
  }
}

/** @param {Effort} effort */
export const nodesText = ({ verdict, nodes }) => (verdict === "unknown" ? atLeast(nodes) : number(nodes));

/** @param {{brute: Effort, plain?: Effort, fast: Effort}} efforts */
export function solverResults({ brute, plain, fast }) {
  /** @type {(name: string, effort?: Effort) => [string, number, string][]} */
  const row = (name, effort) => (effort ? [[name, effort.nodes, nodesText(effort)]] : []);
  const verdicts = {
    winnable: t("learn|This deal can be won."),
    unwinnable: t("This deal cannot be won."),
    unknown: t("No solver decided this deal in the time of a lesson."),
  };
  const verdict = [fast, plain, brute].find((effort) => effort && effort.verdict !== "unknown")?.verdict ?? "unknown";
  return [
    bars(t("learn|Nodes, on this deal"), [
      ...row(t("learn|Brute force"), brute), ...row(t("learn|Pairings"), plain), ...row(t("learn|Petak's solver"), fast)]),
    h("p", { class: "small" }, verdicts[verdict], " ",
      t("Petak's solver searches by pairings, but each of its nodes makes 64 scans or random games at once, one in each bit of a word.")),
  ];
}
