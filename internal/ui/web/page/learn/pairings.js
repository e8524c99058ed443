import { useTool } from "../shell/api.js";
import { figures } from "../shell/controls.js";
import { fill, h, svg } from "../shell/dom.js";
import { number, t } from "../shell/words.js";
import { dealLesson, DealView, nodesText, smallTile, solverResults } from "./deal.js";
import { chip, chipList, column, cutShort, fillChips, legend, panel } from "./panels.js";
import { TreeView } from "./tree.js";

/** @import { Deal, PairingsLesson, PairingStep } from "./protocol.js" */
/** @import { Part, Told } from "./stepper.js" */
/** @import { TreeNode } from "./tree.js" */
/** @typedef {[number, number]} Pair */

/** @type {Part["code"]} */
const code = [
  [0, t("learn|search(guesses):")],
  [1, t("scan: take tiles as generously as the guesses allow")],
  [1, t("if it sticks: learn which guesses are to blame, and go back")],
  [1, t("if all tiles left in pairs: a win")],
  [1, t("pick a kind that left singly; for each way to pair it:")],
  [2, t("if a rule forbids it: skip it")],
  [2, t("search(guesses and this pair)")],
  [2, t("if it was not to blame: jump back")],
  [1, t("all failed: learn that too, and go back")],
];

const emptyStep = { event: "", guesses: [], rule: [], stuck: [], singles: [] };

/** @param {Pair} pair */
const pairName = ([a, b]) => `${a}+${b}`;

/**
 * The tree of guesses, the rules and the latest scan after some steps.
 * @param {PairingStep[]} steps
 */
function replay(steps) {
  /** @type {TreeNode[]} */
  const nodes = [{ parent: -1, look: "plain" }];
  /** @type {Pair[][]} */
  const rules = [];
  const path = [0];
  let scans = 0;
  for (const { event, guesses, rule, stuck, singles } of steps) {
    if (event === "guessed" || event === "skipped") {
      path.splice(guesses.length, Infinity, nodes.length);
      nodes.push({ parent: path[guesses.length - 1], look: event === "skipped" ? "ghost" : "plain", text: pairName(guesses[guesses.length - 1]) });
    } else if (event === "scanned") {
      scans++;
      nodes[nodes.length - 1].look = stuck.length > 0 ? "dead" : singles.length > 0 ? "plain" : "won";
    } else if (event !== "jumped" && rule.length > 0) {
      rules.unshift(rule);
    }
  }
  return { nodes, rules, scans, tip: path[steps.at(-1)?.guesses.length ?? 0] };
}

class PairingsView {
  layers = h("div", { class: "layers" });
  counts = h("div");
  guesses = chipList();
  rules = h("ol", { class: "rules" });
  tree = new TreeView(t("learn|The tree of guesses"), { down: false, nodeWidth: 42 });

  /** @param {(change: {text: string}) => Promise<void>} edit */
  constructor(edit) {
    this.tiles = new DealView(edit);
    this.panels = [
      column(panel(t("The board, or what a failed scan leaves"), [this.tiles.board, this.tiles.tools]),
        panel(t("Every tile, layer by layer"), [this.layers,
          legend([["blue", t("learn|guessed")], ["gold", t("learn|left singly")], ["bad", t("learn|to blame")]])], "minor")),
      column(panel(t("learn|Nodes"), this.counts), panel(t("learn|The tree of guesses"), this.tree.element),
        panel(t("learn|The guesses"), this.guesses), panel(t("Learned: never all of these together"), this.rules)),
    ];
  }

  /**
   * @param {PairingsLesson} lesson
   * @returns {Part}
   */
  part(lesson) {
    const { steps } = lesson.trace;
    const whole = replay(steps).nodes;
    const last = steps.length + 1;
    return {
      title: "", code, last, picture: () => lesson.trace.picture,
      show: (frame) => {
        const seen = steps.slice(0, frame);
        const step = seen.at(-1) ?? emptyStep;
        // Blame is laid on the board that the scan before left.
        this.#drawTiles(lesson.deal, step, step.event === "blamed" ? seen[seen.length - 2].stuck : step.stuck);
        this.#drawSearch(lesson, step, replay(seen), whole);
        return frame === last ? ending(lesson) : tell(step);
      },
    };
  }

  /**
   * @param {Deal} deal
   * @param {PairingStep} step
   * @param {number[]} stuck
   */
  #drawTiles(deal, { guesses, rule, singles }, stuck) {
    const [guessed, blamed] = [guesses.flat(), rule.flat()];
    const cleared = (/** @type {number} */ slot) => stuck.length > 0 && !stuck.includes(slot);
    const lookOf = (/** @type {number} */ slot) => ({
      look: blamed.includes(slot) ? "blamed" : guessed.includes(slot) ? "marked" : singles.includes(slot) ? "single" : cleared(slot) && "dim",
      badge: guessed.includes(slot) && slot,
    });
    this.tiles.draw(deal, (slot) => (cleared(slot) ? null : lookOf(slot)));
    fill(this.layers, deal.arrangement.layers.map((layer, z) =>
      this.tiles.draw(deal, lookOf, svg("svg", { class: "tile-board", role: "img", "aria-label": t("learn|Layer %d", z + 1) }), [layer])));
  }

  /**
   * @param {PairingsLesson} lesson
   * @param {PairingStep} step
   * @param {ReturnType<typeof replay>} state
   * @param {TreeNode[]} whole
   */
  #drawSearch({ deal, brute }, step, { nodes, rules, scans, tip }, whole) {
    /** @type {(pair: Pair, look?: string | false) => HTMLElement} */
    const pairChip = (pair, look) => chip([smallTile(deal.tiles[pair[0]]), pairName(pair)], look);
    const blamed = step.rule.map(pairName);
    fill(this.counts, figures({ [t("learn|Pairings, so far")]: number(scans), [t("learn|Brute force, in all")]: nodesText(brute) }));
    fillChips(this.guesses, step.guesses, (pair) => pairChip(pair, blamed.includes(pairName(pair)) && "bad"), 36);
    fillChips(this.rules, rules, (rule) => h("li", { class: String(rule) === String(step.rule) ? "current" : null },
      h("ul", { class: "chips" }, rule.map((pair) => pairChip(pair, "bare")))), 6);
    if (nodes[tip].look === "plain") nodes[tip].look = "current";
    this.tree.draw(nodes, whole, tip);
  }
}

/** @type {(step: PairingStep) => Told} */
function tell({ event, guesses, rule, stuck, singles }) {
  const [a, b] = guesses.at(-1) ?? [0, 0];
  const line = event === "blamed" ? 2 : 8;
  switch (event) {
    case "guessed":
      return { lines: [4, 6], says: t("Guess: tiles %d and %d leave together. Of a kind of four, the other two must then pair up as well.", a, b) };
    case "skipped":
      return { lines: [5], says: t("Pairing %d with %d would complete a rule that was learned before. It is skipped, without a scan.", a, b) };
    case "jumped":
      return { lines: [7], says: t("The failure had nothing to do with pairing %d and %d. Other partners would fail in the same way, so they are not tried.", a, b) };
    case "blamed":
    case "exhausted":
      if (rule.length === 0) return { lines: [line], says: t("No guess is to blame: it fails whatever is guessed.") };
      return { lines: [line], says: event === "blamed"
        ? t("Each guess is left out in turn, to see whether the scan still sticks. To blame: %d of %d. No win has all of those, and that becomes a rule.", rule.length, guesses.length)
        : t("Every way to pair this kind has failed. The earlier guesses behind those failures become a rule too.") };
    case "scanned":
      if (stuck.length > 0) return { lines: [1], says: t("The scan sticks with %d tiles left. If so generous a game cannot clear the board, no real game with these guesses can.", stuck.length) };
      if (singles.length > 0) return { lines: [1], says: t("The scan clears the board, but only by letting %d tiles leave singly. That is no real game yet, so one of their kinds needs a guess.", singles.length) };
      return { lines: [1, 3], says: t("The scan clears the board, and every tile leaves in a pair. That is a real game.") };
  }
  return { lines: [0], says: t("The search starts with no guesses. A scan takes free pairs, and bends one rule: once a pair of an unguessed kind has gone, the rest may leave singly.") };
}

/** @type {(lesson: PairingsLesson) => Told} */
function ending({ trace, plain, brute }) {
  if (trace.more) return cutShort();
  const counts = [nodesText(plain), nodesText(brute)];
  return { lines: [], says: plain.verdict === "winnable"
    ? t("The deal can be won. Nodes: %s by pairings, and %s by brute force.", ...counts)
    : t("The deal cannot be won. Nodes: %s by pairings, and %s by brute force.", ...counts) };
}

/** @type {import("./lesson.js").Lesson<{text: string}>} */
export const pairings = {
  ...dealLesson,
  name: "pairings",
  emblem: "tile-2p",
  title: t("learn|Mahjong by pairings"),
  summary: t("The same deal, by guessing pairs and learning from each failure."),
  idea: t("Taking a tile never blocks another, so the order of moves does not matter. All that matters is which tiles leave together, and four tiles can pair up in just three ways. So guess pairings, test them with a quick scan, and learn from each failure."),
  exercises: [
    t("Stop at a failed scan. Which tile waits for a partner that it blocks itself?"),
    t("With 40 tiles, find the jump back and the skipped guess. What would each have cost?"),
    t("Shuffle the Turtle a few times. Which count of nodes changes most?"),
  ],
  open(_, edit) {
    const view = new PairingsView(edit);
    return {
      panels: view.panels,
      options: [],
      async run(input, signal) {
        const lesson = await useTool("learn", "pairings", input, signal);
        return { parts: [view.part(lesson)], results: solverResults(lesson), command: "petak mahjong trace deal.txt --algorithm learning --seed 1" };
      },
    };
  },
};
