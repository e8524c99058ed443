import { useTool } from "../shell/api.js";
import { fill, h, svg } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { dealLesson, DealView, matrices, smallTile, solverResults, unseen } from "./deal.js";
import { chip, chipList, column, cutShort, fillChips, legend, panel } from "./panels.js";
import { TreeView } from "./tree.js";

/** @import { Deal, TreeLesson, TreeStep } from "./protocol.js" */
/** @import { Part, Told } from "./stepper.js" */
/** @import { TreeNode } from "./tree.js" */

/** @type {Part["code"]} */
const code = [
  [0, t("draw a face for each unseen tile")],
  [0, t("put the start in the queue")],
  [0, t("take the oldest node from the queue:")],
  [1, t("for each kind, by its free tiles:")],
  [2, t("learn|one: no child")],
  [2, t("two: a child without that pair")],
  [2, t("three: a child for each pair")],
  [2, t("four: one child without both pairs")],
  [1, t("if a child is clear, stop")],
  [1, t("drop it if it is known or has no move")],
  [1, t("else put it in the queue")],
  [0, t("read the moves back along the parents")],
];

/** @typedef {TreeNode & {step: TreeStep}} Child a step that made a child, whether it was kept or not */

/**
 * The tree and the queue after some steps.
 * @param {TreeStep[]} steps
 */
function replay(steps) {
  /** @type {Child[]} */
  const nodes = [];
  /** @type {number[]} where each numbered node is among them */
  const places = [];
  let taken = { number: -1, free: /** @type {number[]} */ ([]) };
  for (const step of steps) {
    if (step.event === "taken") {
      taken = { number: step.parent ?? 0, free: step.free ?? [] };
      nodes[places[taken.number]].look = "plain";
      continue;
    }
    if (step.node !== undefined) places.push(nodes.length);
    const look = { born: "waiting", cleared: "won", "dead-end": "dead" }[step.event] ?? "ghost";
    nodes.push({ parent: step.parent === null ? -1 : places[step.parent], look, text: look === "dead" ? "×" : step.node?.toString(), step });
  }
  return { nodes, places, taken, queue: nodes.filter((node) => node.look === "waiting") };
}

/**
 * The nodes from one up to the root, without the root.
 * @param {Child[]} nodes
 * @param {number} place
 * @returns {number[]}
 */
const ancestry = (nodes, place) => (place > 0 ? [place, ...ancestry(nodes, nodes[place].parent)] : []);

/**
 * A layer's matrix. A large one has a number for each tile, where the file has four.
 * @param {Deal} deal
 * @param {number[][]} rows
 * @param {number} z
 */
function matrixPicture(deal, rows, z) {
  const small = rows[0].length <= 16;
  const tiles = deal.tiles.filter((tile) => tile.z === z && rows[tile.y][tile.x] > 0);
  const label = t("learn|Layer %d", z + 1);
  return h("figure", {}, h("figcaption", { class: "muted small" }, label),
    svg("svg", { class: "matrix", viewBox: `0 0 ${rows[0].length} ${rows.length}`, role: "img", "aria-label": label },
      tiles.map(({ x, y, given }) => svg("rect", { class: given === unseen ? "drawn" : null, x: x + 0.05, y: y + 0.05, width: 1.9, height: 1.9, rx: 0.2 })),
      small
        ? rows.flatMap((row, y) => row.map((n, x) => svg("text", { class: n ? null : "zero", x: x + 0.5, y: y + 0.7 }, n)))
        : tiles.map(({ x, y }) => svg("text", { class: "large", x: x + 1, y: y + 1.45 }, rows[y][x]))));
}

class BruteView {
  matrices = h("div", { class: "layers" });
  cases = h("div", { class: "cases" });
  queue = chipList();
  solution = chipList();
  tree = new TreeView(t("learn|The tree"), { down: false, nodeWidth: 24 });

  /** @param {(change: {text: string}) => Promise<void>} edit */
  constructor(edit) {
    this.tiles = new DealView(edit);
    this.panels = [
      column(panel(t("Board"), [this.tiles.board, this.tiles.tools]),
        panel(t("learn|The layer matrices"), [this.matrices, legend([["gold", t("learn|unseen, then drawn")]])], "minor")),
      column(panel(t("learn|The tree"), [this.tree.element, legend([["gold", t("learn|in the queue")], ["bad", t("learn|dead end")], ["ghost", t("learn|seen before")]])]),
        panel(t("learn|The queue"), this.queue), panel(t("Kinds, by their free tiles"), this.cases),
        panel(t("learn|The solution"), this.solution)),
    ];
  }

  /**
   * @param {TreeLesson} lesson
   * @returns {Part}
   */
  part(lesson) {
    const { steps } = lesson.trace;
    const whole = replay(steps).nodes;
    const way = steps.at(-1)?.event === "cleared" ? ancestry(whole, whole.length - 1) : [];
    const last = 1 + steps.length + way.length + 1;
    return {
      title: "", code, last, picture: () => lesson.trace.picture,
      show: (frame) => {
        const state = replay(steps.slice(0, Math.max(frame - 1, 0)));
        const read = way.slice(0, Math.max(frame - 1 - steps.length, 0));
        this.#draw(lesson.deal, state, { whole, read, step: steps[frame - 2], drawn: frame > 0 });
        if (frame === last) return ending(lesson);
        return read.length > 0 ? readBack(whole, read) : tell(lesson.deal, state, steps[frame - 2], frame);
      },
    };
  }

  /**
   * @param {Deal} deal
   * @param {ReturnType<typeof replay>} state
   * @param {{whole: Child[], read: number[], step?: TreeStep, drawn: boolean}} now
   */
  #draw(deal, { nodes, places, taken, queue }, { whole, read, step, drawn }) {
    const reading = read.at(-1);
    const here = reading === undefined ? (places[taken.number] ?? -1) : nodes[reading].parent;
    const moved = (reading === undefined ? step : nodes[reading].step)?.moves.flat() ?? [];
    const gone = new Set(ancestry(nodes, here).flatMap((place) => nodes[place].step.moves.flat()));
    const free = reading === undefined ? taken.free : [];
    this.tiles.draw(deal, (slot) => (gone.has(slot) ? null : { look: moved.includes(slot) ? "marked" : free.length > 0 && !free.includes(slot) && "dim" }));
    const numbers = deal.tiles.map((tile, slot) => (gone.has(slot) ? 0 : drawn ? tile.number : tile.given));
    fill(this.matrices, matrices(deal.tiles, numbers).map((rows, z) => matrixPicture(deal, rows, z)));
    if (here >= 0) nodes[reading ?? here].look = "current";
    this.tree.draw(nodes, whole, read[0] ?? (step?.event === "taken" ? here : nodes.length - 1));
    fillChips(this.queue, queue, (node) => chip(node.text, "gold"), 7);
    const pairs = read.toReversed().flatMap((place) => nodes[place].step.moves);
    fillChips(this.solution, pairs, ([a, b]) => chip([smallTile(deal.tiles[a]), smallTile(deal.tiles[b])], moved.includes(a) && "current"), 72);
    const kinds = freeKinds(deal, free);
    fill(this.cases, [1, 2, 3, 4].map((count) => h("div", {}, h("b", {}, count), h("ul", { class: "chips" },
      kinds.filter((slots) => Math.min(slots.length, 4) === count)
        .map((slots) => chip(smallTile(deal.tiles[slots[0]]), slots.includes(moved[0]) ? "current" : "bare"))))));
  }
}

/**
 * @param {Deal} deal
 * @param {number[]} free
 */
const freeKinds = (deal, free) => [...new Set(free.map((slot) => deal.tiles[slot].number))].sort((a, b) => a - b)
  .map((kind) => free.filter((slot) => deal.tiles[slot].number === kind));

/**
 * @param {Deal} deal
 * @param {ReturnType<typeof replay>} state
 * @param {TreeStep | undefined} step
 * @param {number} frame
 * @returns {Told}
 */
function tell(deal, { taken }, step, frame) {
  if (frame === 0) return { lines: [], says: t("The board is a matrix for each layer, and a tile fills four cells with its number. 37 is a tile that lies hidden under another.") };
  if (!step) return { lines: [0], says: t("Unseen tiles: %d. Each gets a face at random from those not yet seen, so that every kind can still pair up.", deal.tiles.filter((tile) => tile.given === unseen).length) };
  if (step.parent === null) return { lines: [1], says: t("The start is node 0. It is the root of the tree, and alone in the queue.") };
  if (step.event === "taken") return { lines: [3, 4, 2], says: t("Node %d leaves the queue. Its free tiles are sorted by kind; a kind with one free tile gives no move.", step.parent) };
  const count = freeKinds(deal, taken.free).find((slots) => slots.includes(step.moves[0][0]))?.length ?? 2;
  /** @type {[number, string]} */
  const [rule, why] = step.moves.length > 1 ? [7, t("All of this kind are free, so taking them at once loses nothing.")]
    : count > 2 ? [6, t("%d of this kind are free, so each pair is a choice.", count)]
      : [5, t("Two of this kind are free.")];
  /** @type {Record<string, [number, string]>} */
  const outcomes = {
    cleared: [8, t("The child has no tile left: a win.")],
    repeated: [9, t("The tree has this position already, by another order of moves.")],
    "dead-end": [9, t("Without this pair no two free tiles match: a dead end.")],
    born: [10, t("The child is node %d, and joins the queue.", step.node ?? 0)],
  };
  const [line, outcome] = outcomes[step.event];
  return { lines: [rule, line], says: `${why} ${outcome}` };
}

/** @type {(nodes: Child[], read: number[]) => Told} */
function readBack(nodes, read) {
  const { step } = nodes[read[read.length - 1]];
  return { lines: [11], says: t("Node %d points at its parent, node %d. The move between them goes in front of the solution.", step.node ?? 0, step.parent ?? 0) };
}

/** @type {(lesson: TreeLesson) => Told} */
function ending({ trace, brute }) {
  if (trace.more) return cutShort();
  return brute.verdict === "winnable"
    ? { lines: [11], says: t("The root is reached, and the solution is whole. Nodes kept on the way: %d.", brute.nodes) }
    : { lines: [2], says: t("The queue is empty and no board was clear, so this deal cannot be won.") };
}

/** @type {import("./lesson.js").Lesson<{text: string}>} */
export const brute = {
  ...dealLesson,
  name: "brute",
  emblem: "tile-7z",
  title: t("learn|Mahjong by brute force"),
  summary: t("A queue, a tree of positions, and the way back along the parents."),
  idea: t("Can this deal be won? Try everything. Each position is a node of a tree, and each move leads to a child. A queue makes the tree grow a level at a time, until a board is clear or no node is left."),
  exercises: [
    t("Find a dead end. Which earlier choice led to it?"),
    t("Swap tiles until the deal cannot be won. Is the tree then larger or smaller?"),
    t("Go from 20 tiles to 40. How many times more nodes are there? Why does the Turtle never finish?"),
  ],
  open(_, edit) {
    const view = new BruteView(edit);
    return {
      panels: view.panels,
      options: [],
      async run(input, signal) {
        const lesson = await useTool("learn", "tree", input, signal);
        return { parts: [view.part(lesson)], results: solverResults(lesson), command: "petak mahjong trace deal.txt --algorithm brute --seed 1" };
      },
    };
  },
};
