// The shape of a game's tree: which move follows which.

/** @import { Node } from "./protocol.js" */

export class Tree {
  /** @type {Map<number, Node>} */
  #nodes = new Map();
  /** @type {Map<Node, Node>} */
  #parents = new Map();
  /** @type {Map<Node, number>} */
  #plies = new Map();
  /** @type {Node[]} the main line, by ply */
  main = [];

  /** @param {Node[]} nodes each after its parent */
  constructor(nodes) {
    for (const node of nodes) this.#nodes.set(node.id, node);
    for (const node of nodes) {
      for (const child of this.children(node)) {
        this.#parents.set(child, node);
        this.#plies.set(child, this.ply(node) + 1);
      }
    }
    this.main = this.line(nodes[0]);
  }

  /** @param {number} id */
  find(id) {
    return this.#nodes.get(id);
  }

  /** @param {Node} node */
  parent(node) {
    return this.#parents.get(node);
  }

  /**
   * The move that continues the line, and then its alternatives.
   * @param {Node} node
   */
  children(node) {
    return (node.children ?? []).flatMap((id) => this.#nodes.get(id) ?? []);
  }

  /** @param {Node} node */
  ply(node) {
    return this.#plies.get(node) ?? 0;
  }

  /**
   * A node, and the moves that continue its line.
   * @param {Node} first
   */
  line(first) {
    const nodes = [first];
    for (let next = this.children(first).at(0); next; next = this.children(next).at(0)) nodes.push(next);
    return nodes;
  }

  /**
   * A node and those before it, back to the start.
   * @param {Node} last
   */
  ancestry(last) {
    const nodes = [last];
    for (let before = this.parent(last); before; before = this.parent(before)) nodes.push(before);
    return nodes;
  }

  /**
   * The moves that could have been played in a move's place, if it is the first choice.
   * @param {Node} node
   */
  alternatives(node) {
    const [first, ...others] = this.siblings(node);
    return first === node ? others : [];
  }

  /** @param {Node} node */
  siblings(node) {
    const parent = this.parent(node);
    return parent ? this.children(parent) : [node];
  }

  /**
   * The first move of each variation that holds a node, from the innermost.
   * @param {Node} node
   */
  variationStarts(node) {
    return this.ancestry(node).filter((before) => this.siblings(before)[0] !== before);
  }
}
