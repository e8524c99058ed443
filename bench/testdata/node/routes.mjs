// All three take eight moves and cut no corners.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { load } from "petak/chase";
import { best, cpu, input } from "./measure.mjs";

const require = createRequire(`${input.peers}/`);
const { queries } = input;
const rows = input.map.replace(/\n$/, "").split("\n");
const walls = rows.map((row) => Array.from(row, (cell) => Number(cell === "#")));

async function petak(prepare) {
  const map = await load(rows);
  return best(() => cpu(async () => {
    for (const { From: from, To: to, Cost: cost } of queries) {
      const route = await map.route({ from, to, moves: 8, prepare });
      assert(route.found && (!cost || Math.abs(route.cost - cost) < 0.01));
    }
  }));
}

/** A search spoils the grid. The time to clear it for the next is not counted. */
function pathfinding(name) {
  const library = require("pathfinding");
  const grid = new library.Grid(walls);
  const nodes = grid.nodes.flat().filter((node) => node.walkable);
  const finder = library[name];
  const search = new finder({ diagonalMovement: library.DiagonalMovement.OnlyWhenNoObstacles, heuristic: library.Heuristic.octile });
  return best(async () => {
    let spent = 0;
    for (const { From: from, To: to } of queries) {
      spent += await cpu(() => assert(search.findPath(...from, ...to, grid).length > 0));
      for (const node of nodes) if (node.opened) Object.assign(node, { opened: false, closed: false, parent: undefined, h: 0 });
    }
    return spent;
  });
}

function easystar() {
  const search = new (require("easystarjs").js)();
  search.setGrid(walls);
  search.setAcceptableTiles([0]);
  search.enableDiagonals();
  search.disableCornerCutting();
  search.enableSync();
  return best(() => cpu(() => {
    for (const { From: from, To: to } of queries) {
      let path;
      search.findPath(...from, ...to, (found) => (path = found));
      search.calculate();
      assert(path);
    }
  }));
}

const ours = await petak(false);
console.log(JSON.stringify({
  "ns/op": ours / queries.length,
  "prepared-ns/op": (await petak(true)) / queries.length,
  "speed/pathfinding-jps": (await pathfinding("JumpPointFinder")) / ours,
  "speed/pathfinding-astar": (await pathfinding("AStarFinder")) / ours,
  "speed/easystarjs": (await easystar()) / ours,
}));
