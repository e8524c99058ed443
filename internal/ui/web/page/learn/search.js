import { useTool } from "../shell/api.js";
import { choice } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { number, t } from "../shell/words.js";
import { atLeast, bars, chip, chipList, cutShort, fillChips, legend, panel } from "./panels.js";
import { arrow, cellOf, cellsOfFEN, positionFormat, positionOf, PositionView, startPosition } from "./position.js";
import { TreeView } from "./tree.js";

/** @import { KeptSearchStep, SearchLesson, SearchStep } from "./protocol.js" */
/** @import { Part, Told } from "./stepper.js" */
/** @import { TreeNode } from "./tree.js" */

/** @type {(pruning: boolean) => Part["code"]} */
const codeOf = (pruning) => [
  [0, pruning ? t("search(position, depth, α, β):") : t("search(position, depth):")],
  [1, t("at depth 0 or the game's end: return its value")],
  [1, t("learn|for each move:")],
  [2, t("search the position after it")],
  [2, t("keep the best: White the greatest, Black the least")],
  .../** @type {Part["code"]} */ (pruning ? [
    [2, t("White raises α to it; Black lowers β")],
    [2, t("if α ≥ β: skip the other moves")],
  ] : []),
  [1, t("learn|return the best")],
];

const [mate, longestMate] = [32000, 16];

/** @type {(value: number | null, infinite?: string) => string} */
function valueText(value, infinite = "?") {
  if (value === null) return infinite;
  const [sign, plies] = [value < 0 ? "−" : "", mate - Math.abs(value)];
  return plies > longestMate ? sign + Math.abs(value) : `${sign}#${Math.ceil(plies / 2)}`;
}

/**
 * @typedef {TreeNode & {place: number, step: SearchStep, latest: SearchStep, children: Visit[], cut: boolean}} Visit
 *   a position, the step that reached it, and the latest step in it
 */

/** @param {Visit} visit */
const whiteMoves = ({ step }) => step.fen?.split(" ")[1] === "w";

/** A cut leaves a value that is only a bound. @param {Visit} visit */
const bound = (visit) => (visit.cut ? (whiteMoves(visit) ? "≥" : "≤") : "") + valueText(visit.latest.value);

/**
 * The tree and the line being searched after some steps.
 * @param {SearchStep[]} steps
 */
function replay(steps) {
  /** @type {TreeNode[]} */
  const nodes = [];
  /** @type {Visit[]} */
  const path = [];
  for (const step of steps) {
    if (step.line) {
      const parent = path[step.ply - 1];
      const visit = { parent: parent?.place ?? -1, place: nodes.length, look: "plain", caption: step.san, step, latest: step, children: [], cut: false };
      parent?.children.push(visit);
      path[step.ply] = visit;
      nodes.push(visit);
    }
    path.length = step.ply + 1;
    const here = Object.assign(path[step.ply], { latest: step, cut: step.event === "cut" });
    here.text = bound(here);
    if (here.cut) nodes.push(...(step.moves ?? []).map((caption) => ({ parent: here.place, look: "ghost", caption })));
  }
  return { nodes, path };
}

/** @param {Visit} visit */
const bestChild = (visit) => visit.children.find((child) => child.latest.value === visit.latest.value);

/** @type {(visit: Visit) => Visit} */
function endOfBestLine(visit) {
  const best = bestChild(visit);
  return best ? endOfBestLine(best) : visit;
}

/** @type {(visit: Visit, next: Visit | undefined, pruning: boolean) => HTMLElement} */
function stackRow(visit, next, pruning) {
  const { alpha, beta } = visit.latest;
  const moves = visit.step.moves ?? [];
  const first = Math.max(visit.children.length - 6, 0);
  const moveChip = (/** @type {string} */ san, /** @type {number} */ i) => {
    const child = visit.children[first + i];
    if (!child) return chip(san, visit.cut && "spent");
    return chip([san, h("b", {}, bound(child))], child === next ? "current" : child === bestChild(visit) && "good");
  };
  return h("li", {},
    h("div", { class: "row spread" }, h("b", {}, whiteMoves(visit) ? t("White takes the greatest") : t("learn|Black takes the least")),
      pruning && h("span", { class: "figure" }, `α ${valueText(alpha, "−∞")} · β ${valueText(beta, "∞")}`)),
    fillChips(chipList(), moves.slice(first), moveChip, 9));
}

class SearchView {
  stack = h("ol", { class: "frames" });
  judged = h("p", { class: "small figure" });
  tree = new TreeView(t("learn|The tree"), { down: true, nodeWidth: 28 });

  /** @param {ConstructorParameters<typeof PositionView>[1]} edit */
  constructor(edit) {
    this.position = new PositionView(false, edit);
    this.panels = [
      panel(t("learn|The tree"), [this.tree.element,
        h("div", { class: "row spread" }, legend([["blue", t("learn|being searched")], ["ghost", t("learn|cut off")]]), this.judged)], "wide"),
      panel(t("The position being searched"), [this.position.picture, this.position.tools], "minor"),
      panel(t("learn|The stack of calls"), this.stack),
    ];
  }

  /**
   * @param {SearchLesson} lesson
   * @param {string[]} played
   * @param {boolean} pruning
   * @returns {Part}
   */
  part(lesson, played, pruning) {
    const trace = pruning ? lesson.alphaBeta : lesson.minimax;
    const whole = replay(trace.steps).nodes;
    const last = trace.steps.length;
    return {
      title: pruning ? t("learn|Alpha-beta") : "Minimax", code: codeOf(pruning), last, picture: () => trace.picture,
      show: (frame) => {
        const seen = trace.steps.slice(0, frame + 1);
        const { nodes, path } = replay(seen);
        const here = frame === last ? path[0] : path[path.length - 1];
        const move = (frame === last ? bestChild(here) : here)?.step.line?.at(-1);
        const leaves = seen.filter(({ event }) => event === "judged").length;
        this.position.offer(lesson.setting, played);
        this.position.draw(cellsOfFEN(here.step.fen ?? ""), [], [move && arrow(cellOf(move), cellOf(move.slice(2)), "")]);
        here.look = "current";
        this.tree.draw(nodes, whole, frame === last ? endOfBestLine(here).place : here.place);
        fill(this.judged, t("learn|Positions judged: %d", leaves));
        fill(this.stack, path.map((visit, ply) => visit.step.moves && stackRow(visit, path[ply + 1], pruning)));
        return frame === last ? ending(trace, here, leaves, pruning) : tell(here, pruning);
      },
    };
  }
}

/** @type {(visit: Visit, pruning: boolean) => Told} */
function tell(visit, pruning) {
  const { event, ply, value, alpha, beta, moves = [] } = visit.latest;
  const [white, san] = [whiteMoves(visit), visit.step.san ?? ""];
  if (event === "judged") return { lines: [1], says: t("The search looks no further here. The position is worth %s: White's material less Black's, at 100 a pawn, and a little for the centre. # is a mate.", valueText(value)) };
  if (event === "entered" && ply > 0) return { lines: [2, 3], says: t("Suppose %s is played. Its value depends on the replies, so those are searched first.", san) };
  if (event === "entered") return { lines: [0], says: pruning
    ? t("The same tree, with two bounds. α is the least that White can already be sure of, and β the most that Black has to allow. Both start infinite.")
    : t("The root is the position now. Every line is followed to the same depth, and the values are handed back up.") };
  if (event === "cut") return { lines: [6], says: white
    ? t("White gets at least %s here, but Black can hold White to %s elsewhere. Black gains nothing here, so the other moves cannot matter. Skipped: %d.", valueText(value), valueText(beta), moves.length)
    : t("Black holds White to %s or less here, but White can get %s elsewhere. White gains nothing here, so the other replies cannot matter. Skipped: %d.", valueText(value), valueText(alpha), moves.length) };
  const child = visit.children[visit.children.length - 1];
  const facts = [child.step.san ?? "", bound(child), valueText(value)];
  return { lines: pruning ? [4, 5] : [4], says: white
    ? t("%s comes back with %s. White keeps the greatest so far: %s.", ...facts)
    : t("%s comes back with %s. Black keeps the least so far: %s.", ...facts) };
}

/** @type {(trace: KeptSearchStep, root: Visit, leaves: number, pruning: boolean) => Told} */
function ending({ more }, root, leaves, pruning) {
  const move = bestChild(root)?.step.san;
  if (more) return cutShort();
  if (!move) return { lines: [1], says: t("The game is over, so there is nothing to search.") };
  return { lines: [pruning ? 7 : 5], says: t("The best move is %s, worth %s. The bold line is best play for both sides. Positions judged: %d.", move, bound(root), leaves) };
}

/** @type {[string, string][]} */
const orders = [["worst", t("learn|Worst first")], ["listed", t("learn|As listed")], ["best", t("learn|Best first")]];

/** @param {SearchLesson} lesson */
function results({ leaves, depths, budget }) {
  const names = ["Minimax", ...orders.map(([, order]) => `${t("learn|Alpha-beta")}, ${order.toLowerCase()}`)];
  return [
    bars(t("Positions judged, for the same value"), leaves.map(({ count, stopped }, i) => [names[i], count, stopped ? atLeast(count) : undefined])),
    bars(t("Plies seen ahead within %s positions", number(budget)), [[names[0], depths[0]], [names[3], depths[1]], [t("learn|Petak's engine"), depths[2]]]),
    h("p", { class: "small" }, t("The engine is alpha-beta too. It orders moves by what it has learned, remembers positions, and looks less deeply at unlikely moves.")),
  ];
}

const race = positionOf("k7/8/1P3p2/5p2/8/P5p1/6P1/7K w - - 0 1");

/** @type {import("./lesson.js").Lesson<import("./position.js").ChessInput & {depth: number, order: string}>} */
export const search = {
  name: "search",
  emblem: "bK",
  title: t("learn|Minimax and alpha-beta"),
  summary: t("The tree, the bounds, the cut-offs, and what move order is worth."),
  idea: t("To choose a move, look a few moves ahead and judge the positions there. White picks the greatest value and Black the least. Alpha-beta finds the same move with less work: once one reply refutes a move, the other replies do not matter."),
  exercises: [
    t("Stop at the first cut-off. Could any skipped move have changed the choice?"),
    t("Try the best moves first, and then the worst. Why does the order change the work but not the value?"),
    t("Choose the guarded pawn at depth 1, and then at depth 2. What did the first search miss?"),
  ],
  format: positionFormat,
  pace: 1,
  start: { ...race, depth: 3, order: "listed" },
  examples: [
    [t("learn|A few pawns"), race],
    [t("learn|A guarded pawn"), positionOf("7k/8/2p5/3p4/8/2N5/8/7K w - - 0 1")],
    [t("learn|The start"), startPosition],
  ],
  open(input, edit) {
    const view = new SearchView(edit);
    return {
      panels: view.panels,
      options: [
        choice(t("learn|Depth, in plies"), [1, 2, 3, 4].map((n) => [n, String(n)]), input.depth, (depth) => edit({ depth })),
        choice(t("The order of moves, by how they look after one ply"), orders, input.order, (order) => edit({ order })),
      ],
      async run(request, signal) {
        const lesson = await useTool("learn", "search", request, signal);
        const command = `petak chess trace --algorithm alphabeta --depth ${request.depth} --order ${request.order} --fen "${lesson.setting.fen}"`;
        return { parts: [view.part(lesson, request.moves, false), view.part(lesson, request.moves, true)], results: results(lesson), command };
      },
    };
  },
};
