// A search tree. A node is labelled where there is room, and is otherwise a dot.

import { fill, set, svg } from "../shell/dom.js";

/**
 * @typedef {object} TreeNode
 * @property {number} parent an earlier node, or -1
 * @property {string} look plain, waiting, current, won, dead or ghost
 * @property {string} [text]
 * @property {string} [caption] the move that leads to it
 */

/** A tree this small keeps its final shape while it grows. A larger one is laid out afresh. */
const steadySize = 90;

/**
 * Gives each node a band of as many places as it has leaves.
 * @param {TreeNode[]} nodes
 */
function arrange(nodes) {
  const bands = nodes.map(() => ({ depth: 0, first: 0, leaves: 0, given: 0 }));
  for (let i = nodes.length - 1; i >= 0; i--) {
    bands[i].leaves ||= 1;
    if (i > 0) bands[nodes[i].parent].leaves += bands[i].leaves;
  }
  for (let i = 1; i < nodes.length; i++) {
    const above = bands[nodes[i].parent];
    Object.assign(bands[i], { depth: above.depth + 1, first: above.first + above.given });
    above.given += bands[i].leaves;
  }
  return bands;
}

export class TreeView {
  /**
   * @param {string} label
   * @param {{down: boolean, nodeWidth: number}} shape a tree grows down, or else to the right
   */
  constructor(label, shape) {
    this.shape = shape;
    this.element = svg("svg", { class: "tree", role: "img", "aria-label": label });
  }

  /**
   * @param {TreeNode[]} nodes those so far
   * @param {TreeNode[]} whole all that there will be
   * @param {number} tip the way to this node is bold
   */
  draw(nodes, whole, tip) {
    const bands = arrange(whole.slice(0, Math.max(nodes.length, steadySize)));
    const { height, places } = this.#place(bands);
    const way = new Set();
    for (let i = tip; i >= 0; i = nodes[i].parent) way.add(i);
    /** @type {Record<string, string>} */
    const paths = { edge: "", "edge ghost": "", "edge way": "" };
    const labels = nodes.map(({ parent, look, text, caption }, i) => {
      const { x, y, roomy } = places[i];
      const edge = way.has(i) ? "edge way" : look === "ghost" ? "edge ghost" : "edge";
      if (parent >= 0) paths[edge] += `M${places[parent].x} ${places[parent].y}L${x} ${y}`;
      if (roomy || look === "current") return this.#label(x, y, { parent, look, text, caption });
      paths[`dot ${look}`] = `${paths[`dot ${look}`] ?? ""}M${x} ${y}h0`;
      return null;
    });
    fill(set(this.element, { height }), Object.entries(paths).map(([look, d]) => svg("path", { class: look, d })), labels);
  }

  /** @param {ReturnType<typeof arrange>} bands */
  #place(bands) {
    const { down, nodeWidth } = this.shape;
    const width = this.element.getBoundingClientRect().width;
    const leaves = bands[0]?.leaves ?? 1;
    const levels = Math.max(...bands.map((band) => band.depth), 1);
    const leaf = down ? (width - 8) / leaves : Math.min(26, 300 / leaves);
    const level = down ? 58 : Math.min((width - nodeWidth - 4) / levels, nodeWidth + 50);
    const places = bands.map((band) => {
      const [across, along] = [Math.round((band.first + band.leaves / 2) * leaf) + 4, Math.round(band.depth * level)];
      return down
        ? { x: across, y: along + 14, roomy: band.leaves * leaf >= nodeWidth }
        : { x: along + nodeWidth / 2 + 2, y: across, roomy: band.leaves * leaf >= 17 && level >= nodeWidth };
    });
    return { places, height: down ? levels * level + 28 : leaves * leaf + 8 };
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {TreeNode} node
   */
  #label(x, y, { look, text = "", caption }) {
    const width = Math.max(text ? this.shape.nodeWidth - 2 : 10, 6.8 * text.length + 2);
    const height = text ? 16 : 10;
    return svg("g", { class: `node ${look}`, transform: `translate(${x} ${y})` },
      svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: 5 }), svg("text", { y: 3.5 }, text),
      caption && svg("text", { class: "caption", y: -12 }, caption));
  }
}
