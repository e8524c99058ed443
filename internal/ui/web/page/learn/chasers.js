import { arrows, cellsOf, cross, stamps } from "../chase/shapes.js";
import { useTool } from "../shell/api.js";
import { choice, field } from "../shell/controls.js";
import { fill, h, svg } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { cellName, figure, MapEditor, mapFormat, mapText, squares, trail } from "./map.js";
import { atLeast, bars, chip, chipList, column, fillChips, legend, panel } from "./panels.js";

/** @import { ChasersLesson, ChaserStep, Ending, PursuitChaserStep } from "./protocol.js" */
/** @import { Cell } from "./map.js" */
/** @import { Part, Told } from "./stepper.js" */
/** @typedef {"greedy" | "memory"} Kind */

/** @type {Record<string, {name: string, dx: number, dy: number}>} */
const directions = {
  right: { name: t("learn|right"), dx: 1, dy: 0 },
  left: { name: t("learn|left"), dx: -1, dy: 0 },
  up: { name: t("learn|up"), dx: 0, dy: -1 },
  down: { name: t("learn|down"), dx: 0, dy: 1 },
  stay: { name: t("learn|wait"), dx: 0, dy: 0 },
};

/** @type {Record<string, string>} */
const reasons = {
  taken: t("learn|taken"),
  blocked: t("learn|a wall is there"),
  remembered: t("learn|a remembered cell"),
  "not-toward": t("learn|not toward the player"),
};

const titles = { greedy: t("learn|Greedy"), memory: t("learn|With a memory") };

const skipAway = t("skip it unless it leads toward the player");

/** @type {Record<Kind, Part["code"]>} */
const code = {
  greedy: [
    [0, t("for right, left, up and down:")],
    [1, skipAway],
    [1, t("if a wall is there: wait")],
    [1, t("learn|else step there")],
  ],
  memory: [
    [0, t("for each direction, by priority:")],
    [1, skipAway],
    [1, t("skip a wall or a remembered cell")],
    [1, t("step there, and remember the cell left")],
    [0, t("if none would do, for each direction:")],
    [1, t("skip a wall or a remembered cell")],
    [1, t("step there, and remember the cell left")],
    [0, t("if still none: forget everything, and wait")],
  ],
};

/** @type {(step: ChaserStep) => Cell} */
const target = ({ enemy: [x, y], direction }) => [x + directions[direction].dx, y + directions[direction].dy];

class ChasersView {
  turn = h("p", { class: "muted small" });
  tries = h("ol", { class: "tries" });
  memory = chipList();

  /** @param {(change: {text: string}) => Promise<void>} edit */
  constructor(edit) {
    this.map = new MapEditor([["E", t("learn|Enemy")], ["P", t("learn|Player")]], edit);
    this.panels = [
      panel(t("learn|The map"), [this.map.picture, legend([["gold", t("learn|remembered")], ["bad", t("learn|refused")]]), this.map.brushes]),
      column(panel(t("The memory, oldest first"), this.memory), panel(t("Directions tried in this turn"), [this.turn, this.tries])),
    ];
  }

  /**
   * @param {ChasersLesson} lesson
   * @param {Kind} kind
   * @returns {Part}
   */
  part(lesson, kind) {
    const { trace, ending } = lesson[kind];
    const last = trace.steps.length + 1;
    return {
      title: titles[kind], code: code[kind], last, picture: () => trace.picture,
      show: (frame) => {
        const seen = trace.steps.slice(0, frame);
        const step = seen.at(-1);
        this.#draw(lesson.rows, kind, seen, frame === last ? [] : seen.filter(({ turn }) => turn === step?.turn));
        if (frame === last) return { lines: [], says: outcome(kind, ending) };
        return step ? tell(kind, step) : { lines: [0], says: openings[kind] };
      },
    };
  }

  /**
   * @param {string[]} rows
   * @param {Kind} kind
   * @param {ChaserStep[]} seen
   * @param {ChaserStep[]} tries
   */
  #draw(rows, kind, seen, tries) {
    const [start] = cellsOf(rows, /E/g);
    const { next = start, memory = [], turn = 0 } = seen.at(-1) ?? {};
    const refused = tries.filter(({ reason }) => reason !== "taken");
    const now = tries.at(-1);
    const arrow = now && arrows[/** @type {keyof typeof arrows} */ (now.direction)];
    const edge = now && /** @type {Cell} */ (target(now).map((n, axis) => (n + now.enemy[axis]) / 2));
    this.map.draw(rows, squares(memory, "open"), trail([start, ...seen.map((step) => step.next)], "walked"),
      svg("path", { class: "refused", d: stamps(refused.map(target), cross) }),
      figure(cellsOf(rows, /P/g)[0], "player"), figure(next, kind),
      edge && arrow && svg("path", { class: "tried", d: stamps([edge], arrow) }));
    fillChips(this.memory, memory, (cell) => chip(cellName(cell), "gold"));
    fill(this.turn, t("learn|Turn %d", turn));
    fill(this.tries, tries.map((step) => h("li", { class: step.reason === "taken" ? "good" : step === now ? "bad" : null },
      h("b", {}, directions[step.direction].name), step.fallback && h("span", { class: "muted" }, t("learn|second round")), reasons[step.reason])));
  }
}

const openings = {
  greedy: t("The snail wants the rabbit, who stands still. It looks only at the first direction that brings it nearer."),
  memory: t("The elephant starts on the same cell. It may step away from the rabbit, but never onto a cell that it has just left."),
};

/** @type {(kind: Kind, step: ChaserStep) => Told} */
function tell(kind, { direction, reason, fallback }) {
  const { name } = directions[direction];
  const skip = fallback ? 5 : 2;
  if (direction === "stay") {
    return kind === "greedy"
      ? { lines: [2], says: t("It tries nothing else, and waits.") }
      : { lines: [7], says: t("Every direction is a wall or remembered. It forgets everything, and waits a turn.") };
  }
  /** @type {Record<string, Told>} */
  const told = {
    "not-toward": { lines: [1], says: t("It tries %s: that leads no nearer to the player.", name) },
    blocked: { lines: [skip], says: t("It tries %s: a wall is in the way.", name) },
    remembered: { lines: [skip], says: t("It tries %s: it has just been there. Going back would only start the same turns again.", name) },
    taken: fallback
      ? { lines: [4, 6], says: t("No direction toward the player would do. So it takes the first that is open and new: %s.", name) }
      : { lines: [3], says: t("It tries %s: that is nearer and open, so it steps there.", name) },
  };
  return told[reason];
}

/** @type {(kind: Kind, ending: Ending) => string} */
function outcome(kind, { caught, turns, endless }) {
  if (caught) return t("learn|Caught, after %d turns.", turns);
  if (!endless) return t("Still free after %d turns.", turns);
  return kind === "greedy"
    ? t("Nothing has changed, so the next turn will be the same, and the next. The wall holds it for ever. Step on, and give it a memory.")
    : t("It has stood here before, with the same memory, so it will go round for ever. Would a longer memory help?");
}

/** @param {ChasersLesson} lesson */
function results({ greedy, memory, shortest }) {
  const never = t("learn|never");
  /** @type {(name: string, pursuit: PursuitChaserStep) => [string, number, string?]} */
  const row = (name, { ending }) => (ending.caught ? [name, ending.turns] : [name, 0, ending.endless ? never : atLeast(ending.turns)]);
  return [
    bars(t("Turns to reach the player"), [row(titles.greedy, greedy), row(titles.memory, memory),
      [t("learn|A shortest route"), shortest ?? 0, shortest === null ? never : undefined]]),
    h("p", { class: "small" }, t("Both chasers look only at the cells beside them. To be sure of arriving, an enemy must search the map, as in the next lesson.")),
  ];
}

/** @type {(items: string[]) => string[][]} */
const orders = (items) => (items.length < 2 ? [items] : items.flatMap((item) => orders(items.filter((other) => other !== item)).map((rest) => [item, ...rest])));

const oneWall = mapText(".P.", "...", ".#.", ".E.");

/** @type {import("./lesson.js").Lesson<{text: string, memory: number, priority: string[]}>} */
export const chasers = {
  name: "chasers",
  emblem: "chase-greedy",
  title: t("The greedy chaser, and memory"),
  summary: t("One wall traps the first chaser. One remembered cell frees the second."),
  idea: t("The simplest enemy always steps toward the player, and one wall stops it for ever. Letting it step aside is not enough, since its next step would take it straight back. It must also remember where it has been."),
  exercises: [
    t("In the second turn, which direction would the elephant take if it remembered nothing?"),
    t("Choose the cup. How many cells must it remember to get out?"),
    t("Draw a map on which one priority arrives and another never does."),
  ],
  format: mapFormat,
  pace: 1,
  start: { ...oneWall, memory: 1, priority: ["right", "left", "up", "down"] },
  examples: [
    [t("learn|One wall"), oneWall],
    [t("learn|A long wall"), mapText("....P....", ".........", "..#####..", ".........", "....E....")],
    [t("learn|A cup"), mapText("...P...", ".......", ".#####.", ".#...#.", "...E...", ".......")],
  ],
  open(input, edit) {
    const view = new ChasersView(edit);
    const priority = h("select", {}, orders(["right", "left", "up", "down"]).map((order) =>
      h("option", { value: String(order), selected: String(order) === String(input.priority) }, order.map((name) => directions[name].name).join(", "))));
    priority.onchange = () => edit({ priority: priority.value.split(",") });
    return {
      panels: view.panels,
      options: [
        choice(t("learn|Cells remembered"), [1, 2, 3, 4, 5, 8].map((n) => [n, String(n)]), input.memory, (memory) => edit({ memory })),
        field(t("learn|The elephant's priority"), priority),
      ],
      async run(request, signal) {
        const lesson = await useTool("learn", "chasers", request, signal);
        const command = `petak chase trace map.txt --algorithm chaser --enemy memory --memory ${request.memory} --priority ${request.priority}`;
        return { parts: [view.part(lesson, "greedy"), view.part(lesson, "memory")], results: results(lesson), command };
      },
    };
  },
};
