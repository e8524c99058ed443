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
  [0, 0, [[20, 20, 37, 37, 37, 20, 11], [10, 20, 37, 37, 37, 34, 34]]],
  [4, 0, [[12, 10, 12], [12, 10, 12]]]);

const largerDeal = stacked(
  [0, 0, [[21, 11, 20, 28, 28, 10, 11], [10, 37, 37, 37, 37, 37, 12], [1, 37, 37, 37, 37, 37, 14], [14, 1, 20, 21, 12, 28, 34]]],
  [2, 2, [[33, 34, 34, 20, 20], [12, 11, 12, 1, 34]]],
  [5, 3, [[33, 14]]]);

const turtle = `turtle: \
1s 7z 9m 6s 2s 8p 4z 1f 3z 1p 3p 6z 6m ?? ?? ?? ?? ?? ?? 8s 8f 6z ?? ?? \
?? ?? ?? ?? 2s 4p 3p 5p 4p ?? ?? ?? ?? ?? ?? 5m 5m 1z 7m 2z 4f 1m 6z 6p \
?? ?? ?? ?? ?? ?? 2p 4s 8p 1s 5p ?? ?? ?? ?? ?? ?? 4s 2s 2p ?? ?? ?? ?? \
?? ?? 3m 3f 1m 1m 6m 1z 2p 7p 2z 1z 1s 5z 4m 5p 2m 9m 6s 8m 4m 8m ?? ?? \
?? ?? 3z 9s ?? ?? ?? ?? 9p 4s ?? ?? ?? ?? 4p 3p ?? ?? ?? ?? 3s 6f 2m 9m \
4m 6z 3m 3m 1z 4s 8s 3s ?? ?? 9p 7p ?? ?? 9s 1p 9p 4z 7f 5f 7p 2f 9s 3s`;

/** What the two lessons say alike. */
export const dealLesson = {
  keptAs: "deal",
  start: smallDeal,
  pace: 1,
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
    this.board = svg("svg", { class: "tile-board", role: "img", "aria-label": t("Board") });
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
    const onclick = (/** @type {{currentTarget: SVGElement}} */ { currentTarget }) => this.#pick(currentTarget);
    return svg("g", { class: `tile-face ${look || ""}`, transform: `translate(${x} ${y})`, "data-slot": slot, onclick },
      body(colour), svg("use", { href: faceLink(tile.face) }), svg("rect", { x: 2, y: 2, width: 56, height: 76, rx: 6 }),
      (badge || badge === 0) && svg("g", { class: "tag" }, svg("rect", { x: 22, width: 38, height: 24, rx: 6 }), svg("text", { x: 41, y: 19 }, badge)));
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
