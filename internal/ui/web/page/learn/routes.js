import { cellsOf } from "../chase/shapes.js";
import { useTool } from "../shell/api.js";
import { choice } from "../shell/controls.js";
import { fill, h, set, svg } from "../shell/dom.js";
import { number, t } from "../shell/words.js";
import { cellLabel, cellName, drawMap, MapEditor, mapPicture, mapText, squares, trail } from "./map.js";
import { bars, chip, chipList, fillChips, legend, panel } from "./panels.js";

/** @import { Racer, Reached, RoutesLesson, RouteStep } from "./protocol.js" */
/** @import { Cell } from "./map.js" */
/** @import { Part, Told } from "./stepper.js" */

/** @param {number} cost */
const costText = (cost) => number(cost, { maximumFractionDigits: 1 });

/** @param {Reached} cell */
const total = ({ cost, estimate }) => cost + estimate;

const leastTotal = t("take the cell with the least cost + estimate");

/**
 * The rank orders the open list as the search does; of equals the newest is first.
 * @type {Record<string, {name: string, take: string, rank: (cell: Reached, age: number) => number, ranked?: (cell: Reached) => string}>}
 */
const algorithms = {
  bfs: { name: t("learn|Breadth-first"), take: t("take the oldest cell: a queue"), rank: (_, age) => age },
  dfs: { name: t("learn|Depth-first"), take: t("take the newest cell: a stack"), rank: () => 0 },
  dijkstra: { name: "Dijkstra", take: t("take the cell with the least cost so far"), rank: ({ cost }) => cost, ranked: ({ cost }) => costText(cost) },
  greedy: { name: t("learn|Greedy best-first"), take: t("take the cell with the least estimate"), rank: ({ estimate }) => estimate, ranked: ({ estimate }) => costText(estimate) },
  astar: { name: "A*", take: leastTotal, rank: total, ranked: ({ cost, estimate }) => `${costText(cost)}+${costText(estimate)}` },
  jps: { name: t("learn|Jump points"), take: leastTotal, rank: total, ranked: ({ cost, estimate }) => `${costText(cost)}+${costText(estimate)}` },
};

/** @type {(algorithm: string) => Part["code"]} */
const codeOf = (algorithm) => [
  [0, t("put the start on the open list")],
  [0, t("while the list is not empty:")],
  [1, algorithms[algorithm].take],
  [1, t("if it is the goal: follow the parents back")],
  [1, algorithm === "jps"
    ? t("run straight on, and open only cells where a wall or mud makes a turn worth while")
    : t("open its neighbours, with it as their parent")],
  [0, t("learn|there is no route")],
];

/**
 * A search at a frame. Each visit has two: one takes a cell, and one opens others.
 * @param {Racer} racer
 * @param {number} frame
 */
function replay({ trace: { steps } }, frame) {
  const visited = steps.slice(0, Math.ceil(frame / 2));
  /** @type {Map<string, Reached>} in the order of their opening */
  const open = new Map(steps.slice(0, 1).map(({ visit, estimate }) => [cellName(visit), { cell: visit, cost: 0, estimate }]));
  visited.forEach((step, i) => {
    open.delete(cellName(step.visit));
    for (const next of 2 * i + 2 <= frame ? step.opened : []) {
      open.delete(cellName(next.cell));
      open.set(cellName(next.cell), next);
    }
  });
  return { visited, open: [...open.values()], over: frame >= 2 * steps.length };
}

/** @type {(cell: Cell, letter: string) => SVGElement} */
const pin = (cell, letter) => svg("g", { class: "pin" }, svg("circle", { cx: cell[0] + 0.5, cy: cell[1] + 0.5, r: 0.46 }), cellLabel(cell, letter));

/**
 * @param {string[]} rows
 * @param {Racer} racer
 * @param {ReturnType<typeof replay>} state
 */
function marks(rows, racer, { visited, open, over }) {
  const links = visited.map(({ visit, parent }) => `M${parent[0] + 0.5} ${parent[1] + 0.5}L${visit[0] + 0.5} ${visit[1] + 0.5}`);
  return [
    squares(visited.map(({ visit }) => visit), "visited"), squares(open.map(({ cell }) => cell), "open"),
    !over && squares(visited.slice(-1).map(({ visit }) => visit), "here"),
    svg("path", { class: "links", d: links.join("") }), over && trail(racer.path, "route"),
    pin(cellsOf(rows, /E/g)[0], "E"), pin(cellsOf(rows, /P/g)[0], "P"),
  ];
}

class RoutesView {
  chosen = "bfs";
  title = h("h2", {}, algorithms.bfs.name);
  list = chipList(2);
  racers = Object.entries(algorithms).map(([algorithm, { name }]) => {
    const [picture, score] = [set(mapPicture(name), { "aria-hidden": true }), h("span", { class: "muted figure" })];
    const onclick = () => {
      this.chosen = algorithm;
      this.redraw();
    };
    return { algorithm, picture, score, button: h("button", { type: "button", class: "racer", onclick }, h("b", {}, name), picture, score) };
  });

  /**
   * @param {(change: {text: string}) => Promise<void>} edit
   * @param {() => void} redraw
   */
  constructor(edit, redraw) {
    this.redraw = redraw;
    this.map = new MapEditor([["~", t("learn|Mud")], ["E", t("learn|Start")], ["P", t("learn|Goal")]], edit);
    this.panels = [
      panel(t("The race: choose one to follow"), h("div", { class: "racers" }, this.racers.map(({ button }) => button)), "wide"),
      h("section", { class: "card pane wide beside" },
        h("div", { class: "stack" }, this.title, this.map.picture,
          legend([["visited", t("learn|visited, with its cost")], ["gold", t("learn|open")]]), this.map.brushes),
        h("div", { class: "stack" }, h("h2", {}, t("The open list, next first")), this.list)),
    ];
  }

  /**
   * @param {RoutesLesson} lesson
   * @returns {Part}
   */
  part({ rows, racers }) {
    const followed = () => racers.find(({ algorithm }) => algorithm === this.chosen) ?? racers[0];
    return {
      title: "", last: 2 * Math.max(...racers.map(({ trace }) => trace.steps.length)),
      get code() { return codeOf(followed().algorithm); },
      picture: () => followed().trace.picture,
      show: (frame) => {
        this.#drawRace(rows, racers, frame);
        const state = replay(followed(), frame);
        this.#drawFollowed(rows, followed(), state);
        return tell(followed(), state.visited.at(-1), frame, state.over);
      },
    };
  }

  /**
   * @param {string[]} rows
   * @param {Racer[]} racers
   * @param {number} frame
   */
  #drawRace(rows, racers, frame) {
    this.racers.forEach(({ algorithm, picture, score, button }, i) => {
      const state = replay(racers[i], frame);
      drawMap(picture, rows, marks(rows, racers[i], state));
      set(button, { "aria-pressed": algorithm === this.chosen });
      fill(score, h("span", {}, t("learn|%d visits", state.visited.length)), " ",
        h("span", {}, state.over && (racers[i].found ? t("learn|cost %s", costText(racers[i].cost)) : t("learn|no route"))));
    });
  }

  /**
   * @param {string[]} rows
   * @param {Racer} racer
   * @param {ReturnType<typeof replay>} state
   */
  #drawFollowed(rows, racer, state) {
    const { name, rank, ranked } = algorithms[racer.algorithm];
    const numbered = rows[0].length <= 32 ? state.visited.filter(({ visit: [x, y] }) => !"EP".includes(rows[y][x])) : [];
    fill(this.title, name);
    this.map.draw(rows, marks(rows, racer, state), numbered.map(({ visit, cost }) => cellLabel(visit, Math.round(cost))));
    const order = state.open.map((cell, age) => ({ cell, age, key: Math.round(1e4 * rank(cell, age)) })).sort((a, b) => a.key - b.key || b.age - a.age);
    fillChips(this.list, order, ({ cell }) => chip([cellName(cell.cell), ranked && h("b", {}, ranked(cell))], "gold"), 12);
  }
}

/** @type {(racer: Racer, step: RouteStep | undefined, frame: number, over: boolean) => Told} */
function tell({ found, cost, visits }, step, frame, over) {
  if (!step) return { lines: [0], says: t("Only the start is on the open list. A cell's cost is what it took to get there; its estimate is the way to the goal if there were no walls.") };
  if (over && found) return { lines: [3], says: t("This search reached the goal on visit %d. Back along the parents runs a route that costs %s.", visits, costText(cost)) };
  if (over) return { lines: [5], says: t("The open list is empty: no route leads to the goal.") };
  if (frame % 2 === 1) return { lines: [2], says: t("Cell %s leaves the open list. Its cost is %s, and its estimate %s.", cellName(step.visit), costText(step.cost), costText(step.estimate)) };
  return { lines: [4], says: step.opened.length > 0
    ? t("learn|It opens %d cells: %s", step.opened.length, step.opened.map(({ cell }) => cellName(cell)).join("; "))
    : t("It finds no cell that is new, or cheaper than before.") };
}

/** @param {RoutesLesson} lesson */
const results = ({ racers }) => [
  bars(t("learn|Cells visited"), racers.map(({ algorithm, visits }) => [algorithms[algorithm].name, visits])),
  racers[0].found && bars(t("learn|The cost of the route"), racers.map(({ algorithm, cost }) => [algorithms[algorithm].name, cost, costText(cost)])),
  h("p", { class: "small" }, t("Jump points are what Petak uses. Between visits it still scans along rows, but many cells at a time, as the bits of a word.")),
];

const trap = mapText(
  "...................",
  "...................",
  "........#####......",
  "............#......",
  "............#......",
  "..E.........#...P..",
  "............#......",
  "......#######......",
  "...................",
  "...................",
  "...................");

/** @type {import("./lesson.js").Lesson<{text: string, diagonal: boolean}>} */
export const routes = {
  name: "routes",
  emblem: "chase-shortest",
  title: t("learn|Routes"),
  summary: t("Six searches race across one map, from breadth-first to jump points."),
  idea: t("Six searches share one loop: take a cell from the open list, and open its neighbours. They differ in which cell they take next. That decides how much of the map they visit, and whether their route is the cheapest."),
  exercises: [
    t("Greedy best-first visits few cells. Why is its route longer than that of A*?"),
    t("Choose the swamp. Why do breadth-first and Dijkstra no longer agree?"),
    t("Wall the goal in. Which search gives up soonest?"),
  ],
  format: t("The map: # is a wall, . is floor, ~ is mud that costs 5, E the start and P the goal"),
  pace: 8,
  start: { ...trap, diagonal: false },
  examples: [
    [t("learn|A trap"), trap],
    [t("learn|A swamp"), mapText(
      "...................", ".......~~~~........", "......~~~~~~~......", ".....~~~~~~~~~.....", ".....~~~~~~~~~.....", "..E..~~~~~~~~~..P..",
      ".....~~~~~~~~~.....", "......~~~~~~~......", "......~~~~~~#......", "........###~#......", "...................")],
    [t("learn|A maze"), mapText(
      "E..#.......#.......", "##.#.#####.#.#####.", "...#.#...#...#...#.", ".###.#.#.#####.#.#.", ".....#.#.......#...", ".#####.#########.##",
      ".#.....#.......#...", ".#.#####.#####.###.", ".#.......#...#...#.", ".#########.#.###.#.", "...........#.....#P")],
  ],
  open(input, edit, redraw) {
    const view = new RoutesView(edit, redraw);
    return {
      panels: view.panels,
      options: [choice(t("learn|Directions of a step"), [[false, "4"], [true, "8"]], input.diagonal, (diagonal) => edit({ diagonal }))],
      async run(request, signal) {
        const lesson = await useTool("learn", "routes", request, signal);
        return { parts: [view.part(lesson)], results: results(lesson), command: `petak chase trace map.txt --algorithm astar --moves ${request.diagonal ? 8 : 4}` };
      },
    };
  },
};
