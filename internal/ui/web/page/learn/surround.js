import { cellsOf } from "../chase/shapes.js";
import { useTool } from "../shell/api.js";
import { fill, h, set, svg } from "../shell/dom.js";
import { number, t } from "../shell/words.js";
import { cellLabel, cellName, figure, MapEditor, mapFormat, mapText, squares } from "./map.js";
import { atLeast, bars, legend, panel } from "./panels.js";

/** @import { Ending, SurroundLesson, SurroundStep, TableStep, TableVerdict } from "./protocol.js" */
/** @import { Cell } from "./map.js" */
/** @import { Part, Told } from "./stepper.js" */
/** @typedef {"shortest" | "pack"} Team */

const titles = { shortest: t("learn|Each alone"), pack: t("learn|As a pack"), table: t("learn|The exact table") };

/** @type {(team: Team) => Part["code"]} */
const chaseCode = (team) => [
  [0, t("learn|in every turn:")],
  [1, team === "pack"
    ? t("the enemies choose together the steps that shrink the territory")
    : t("each enemy steps along its own shortest route")],
  [1, t("territory = the cells that the player reaches before any enemy")],
  [1, t("the player heads for the cell of it that the enemies reach last")],
  [1, t("if they share a cell: caught")],
];

/** @type {Part["code"]} */
const tableCode = [
  [0, t("lost = the positions with an enemy on the player")],
  [0, t("in every round, add each position in which")],
  [1, t("learn|the enemies have a step")],
  [1, t("after which all the player's steps are lost")],
  [0, t("stop when a round adds nothing")],
  [0, t("from the rest the player escapes for ever")],
];

class SurroundView {
  key = h("div");
  chartTitle = h("h2", {}, titles.shortest);
  chart = svg("svg", { class: "chart", role: "img", height: 130 });
  bits = h("p", { class: "bits" });

  /** @param {(change: {text: string}) => Promise<void>} edit */
  constructor(edit) {
    this.map = new MapEditor([["e", t("learn|Enemy")], ["P", t("learn|Player")]], edit);
    this.panels = [
      panel(t("learn|The map"), [this.map.picture, this.key, this.map.brushes], "wide"),
      h("section", { class: "card pane" }, this.chartTitle, this.chart),
      panel(t("The same set, as a bit for each cell of floor"), this.bits),
    ];
  }

  /**
   * @param {SurroundLesson} lesson
   * @param {Team} team
   * @returns {Part}
   */
  chase(lesson, team) {
    const { rows, [team]: { trace, ending } } = lesson;
    const last = trace.steps.length + 1;
    const sizes = (/** @type {SurroundStep[]} */ steps) => steps.filter(({ mover }) => mover === "enemies").map(({ territory }) => territory.length);
    return {
      title: titles[team], code: chaseCode(team), last, picture: () => trace.picture,
      show: (frame) => {
        const seen = trace.steps.slice(0, frame);
        const { player = cellsOf(rows, /P/g)[0], enemies = cellsOf(rows, /E/g), territory = [] } = seen.at(-1) ?? {};
        this.map.draw(rows, squares(territory, "safe"), figure(player, "player"), enemies.map((cell) => figure(cell, team)));
        fill(this.key, legend([["good", t("learn|the player's territory")]]));
        this.#drawSet(rows, territory, t("Cells of territory, turn by turn"), sizes(seen), sizes(trace.steps));
        return frame === last ? chaseEnding(team, ending) : tellChase(team, seen.at(-1));
      },
    };
  }

  /**
   * @param {SurroundLesson} lesson
   * @returns {Part}
   */
  table({ rows, table, verdict }) {
    const totals = table.steps.map((_, round) => table.steps.slice(0, round + 1).flatMap(({ lost }) => lost).length);
    const last = table.steps.length;
    return {
      title: titles.table, code: tableCode, last, picture: () => table.picture,
      show: (frame) => {
        const rounds = table.steps.slice(0, frame + 1);
        const lost = rounds.flatMap((round) => round.lost);
        const over = frame === last;
        this.map.draw(rows, squares(lost, "lost"), squares(over ? (verdict?.escapes ?? []) : table.steps[frame].lost, over ? "safe" : "open"),
          rounds.flatMap(({ turns, lost: cells }) => cells.map((cell) => cellLabel(cell, turns))),
          figure(cellsOf(rows, /P/g)[0], "player"), cellsOf(rows, /E/g).map((cell) => figure(cell, "perfect")));
        fill(this.key, legend([["bad", t("learn|lost, in so many turns")], ["gold", t("learn|new in this round")], ["good", t("learn|never lost")]]));
        this.#drawSet(rows, lost, t("Lost cells, round by round"), totals.slice(0, frame + 1), totals);
        return over ? tableEnding(verdict) : tellRound(table.steps[frame]);
      },
    };
  }

  /**
   * Shows a set of cells as bits, and how its size has gone.
   * @param {string[]} rows
   * @param {Cell[]} cells
   * @param {string} title
   * @param {number[]} sizes so far
   * @param {number[]} all
   */
  #drawSet(rows, cells, title, sizes, all) {
    const members = new Set(cells.map(cellName));
    fill(this.bits, cellsOf(rows, /[^#]/g).map((cell) => (members.has(cellName(cell)) ? h("b", {}, 1) : "0")));
    fill(this.chartTitle, title);
    const [most, width] = [Math.max(...all, 1), 100 / Math.max(all.length, 12)];
    fill(set(this.chart, { "aria-label": `${title}: ${sizes.join(", ")}` }), sizes.map((size, i) => {
      const height = (105 * size) / most + 1;
      return svg("rect", { class: i === sizes.length - 1 ? "now" : null, x: `${i * width}%`, width: `${0.85 * width}%`, y: 130 - height, height });
    }), sizes.length > 0 && svg("text", { x: `${Math.min(Math.max((sizes.length - 0.6) * width, 4), 96)}%`, y: 123 - (105 * sizes[sizes.length - 1]) / most }, number(sizes[sizes.length - 1])));
  }
}

const openings = {
  shortest: t("Each wasp flies straight at the rabbit by a shortest route. Watch the green cells, which the rabbit can reach first."),
  pack: t("The foxes start on the same cells, but choose their steps together. One may go the long way round, to close an exit."),
};

/** @type {(team: Team, step: SurroundStep | undefined) => Told} */
function tellChase(team, step) {
  if (!step) return { lines: [0], says: openings[team] };
  return step.mover === "enemies"
    ? { lines: [1, 2], says: t("Turn %d: the enemies step. Cells that the player can still reach first: %d.", step.turn, step.territory.length) }
    : { lines: [3], says: t("Turn %d: the player makes for the safest of those cells, and is now on %s.", step.turn, cellName(step.player)) };
}

/** @type {(team: Team, ending: Ending) => Told} */
function chaseEnding(team, { caught, turns }) {
  if (caught) return { lines: [4], says: t("learn|Caught, after %d turns.", turns) };
  return { lines: [], says: team === "pack"
    ? t("Still free after %d turns.", turns)
    : t("Still free after %d turns. Enemies that all take the shortest way tend to end up behind the player, and leave the way ahead open.", turns) };
}

/** @type {(round: TableStep) => Told} */
function tellRound({ turns, lost }) {
  if (turns === 0) return { lines: [0], says: t("The table works backwards from the catch, for every placement of the enemies at once. This picture is its page for the enemies where they stand.") };
  return { lines: [1, 2, 3], says: lost.length > 0
    ? t("Round %d. New cells: %d. A player who starts on one is caught in exactly that many turns, with best play on both sides.", turns, lost.length)
    : t("Round %d adds no cell to this page, though the pages of other placements grow.", turns) };
}

const tooLarge = t("The table for this map is too large for a lesson. Take away an enemy, or some floor.");

/** @type {(verdict: TableVerdict | null) => Told} */
function tableEnding(verdict) {
  if (!verdict) return { lines: [], says: tooLarge };
  return { lines: [4, 5], says: verdict.catchable
    ? t("No more cells are added. From where it stands, even a perfect player is caught in %d turns.", verdict.turns ?? 0)
    : t("No more cells are added. The player's cell was never lost, so a perfect player escapes for ever.") };
}

/** @param {SurroundLesson} lesson */
function results({ shortest, pack, verdict }) {
  /** @type {(name: string, ending: Ending) => [string, number, string?]} */
  const row = (name, { caught, turns }) => [name, turns, caught ? undefined : atLeast(turns)];
  const rows = [row(titles.shortest, shortest.ending), row(titles.pack, pack.ending)];
  if (verdict) rows.push([titles.table, verdict.turns ?? 0, verdict.catchable ? undefined : t("learn|never")]);
  return [
    bars(t("learn|Turns to the catch"), rows),
    h("p", { class: "small" }, verdict
      ? t("The first two chase a player who merely flees. The table's number holds against any player, but each further enemy multiplies its size.") : tooLarge),
  ];
}

const corridors = mapText("...#.....#...", ".#.#E###.#.#.", ".#...###E..#.", "##.#.###.#.##", "...#.....#...", ".###P#.#.###.", ".....#.#.....");

/** @type {import("./lesson.js").Lesson<{text: string}>} */
export const surround = {
  name: "surround",
  emblem: "chase-pack",
  title: t("Surrounding, and the exact table"),
  summary: t("The player's territory shrinks, and the lost cells grow a turn at a time."),
  idea: t("A shortest route does not catch a player who runs as fast as you do. Enemies must surround: take away the cells that the player can reach first. Whether they can force the catch at all has an exact answer, found by working backwards from the end."),
  exercises: [
    t("Take one enemy away. From which cells is the player still lost?"),
    t("On the ring, add one wall so that a single enemy is enough."),
    t("Can one enemy catch a perfect player in an empty room? Guess first."),
  ],
  format: mapFormat,
  pace: 2,
  start: corridors,
  examples: [
    [t("learn|Corridors"), corridors],
    [t("learn|A ring"), mapText("E........####", ".#######.####", ".#######.....", ".#######.###.", "......P..###.")],
    [t("learn|An empty room"), mapText("E........", ".........", ".....P...", ".........", "E........")],
  ],
  open(_, edit) {
    const view = new SurroundView(edit);
    return {
      panels: view.panels,
      options: [],
      async run(input, signal) {
        const lesson = await useTool("learn", "surround", input, signal);
        const command = ["surround --enemy shortest", "surround --enemy pack", "table"].map((what) => `petak chase trace map.txt --algorithm ${what}`).join("\n");
        return { parts: [view.chase(lesson, "shortest"), view.chase(lesson, "pack"), view.table(lesson)], results: results(lesson), command };
      },
    };
  },
};
