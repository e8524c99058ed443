import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { execFileSync } from "node:child_process";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import process from "node:process";
import { test } from "node:test";
import * as chase from "petak/chase";
import * as chess from "petak/chess";
import * as mahjong from "petak/mahjong";

const maze = "E..#....\n.#.#.##.\n.#....#P\n";
const mate = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1";
const ending = "8/8/8/8/8/2K5/7R/1k6 w";

/** The command line's answers. */
function petak(command, input = "") {
  return execFileSync("petak", [...command.split(" "), "--json"], { input }).toString().trim().split("\n").map((line) => JSON.parse(line));
}

const same = async (answer, command, input) => assert.deepEqual([await answer].flat(), petak(command, input));

test("a program that could not be loaded is tried again", async () => {
  renameSync("node_modules/petak/chess.wasm", "away");
  await assert.rejects(chess.solve(mate), /chess\.wasm/);
  renameSync("away", "node_modules/petak/chess.wasm");
  assert.equal((await chess.solve(mate, { mate: 2 })).move, "a1a6");
});

test("Mahjong answers as the command line does", async () => {
  const dealt = await mahjong.deal({ seed: 42 });
  await same(dealt, "mahjong deal --seed 42");
  await same(mahjong.deal({ seed: 7, layout: "dragon", difficulty: "easy" }), "mahjong deal --seed 7 --layout dragon --difficulty easy");
  await same(mahjong.solve(dealt), "mahjong solve", dealt.position);
  await same(mahjong.hint(dealt.position, { seed: 1, hide: true, playouts: 200 }), "mahjong hint --seed 1 --hide --playouts 200", dealt.position);
  await same(mahjong.layouts(), "mahjong layouts");
  const [crab] = await mahjong.layouts("crab");
  const lost = petak("mahjong deal --seed 0 --count 30 --any --layout crab");
  const verdicts = await Promise.all(lost.map((each) => mahjong.solve(each, { proof: true })));
  assert(verdicts.some((each) => each.proof));
  await same(verdicts, "mahjong solve --proof", lost.map((each) => each.position).join("\n"));
  await same(mahjong.deal({ seed: 0, any: true, layout: crab }), "mahjong deal --seed 0 --any --layout -", JSON.stringify(crab));
});

test("chess answers as the command line does", async () => {
  await same(chess.solve(mate, { mate: 2 }), "chess solve --mate 2", mate);
  await same(chess.solve(mate, { mate: 1, depth: 3 }), "chess solve --mate 1 --depth 3", mate);
  await same(chess.solve("startpos", { depth: 5 }), "chess solve --depth 5 --fen startpos");
  await same(chess.endgame(ending), "chess endgame", ending);
});

test("chase answers as the command line does", async () => {
  await same(chase.route(maze), "chase route -", maze);
  await same(chase.route([[0, 1, 0], [0, 0, 0]], { from: [0, 0], to: [2, 0] }), "chase route - --from 0,0 --to 2,0", ".#.\n...\n");
  await same(chase.route("pond", { moves: 8, wrap: false }), "chase route pond --moves 8 --wrap=false");
  await same(chase.sight("manor", { from: [11, 3], radius: 6, cone: 90, facing: "left" }), "chase sight manor --from 11,3 --radius 6 --cone 90 --facing left");
  const map = await chase.load("orchard");
  await same(map.level, "chase map orchard");
  const team = await map.team({ enemy: ["guard", "pack"], speed: 70, radius: 3, patrol: [[[1, 1], [4, 1]]] });
  const turns = [];
  const steps = [{ enemies: [[1, 1], [17, 1]] }];
  for (const more of [{}, { progress: true }, { noise: [9, 11] }, { wall: [[9, 1]] }, {}, { save: true }]) {
    turns.push({ player: [9, 11], enemies: steps.at(-1).enemies, ...more });
    steps.push(await team.step(turns.at(-1)));
  }
  await same(steps.slice(1), "chase step orchard --enemy guard,pack --speed 70 --radius 3 --patrol 1,1\t4,1", turns.map((turn) => JSON.stringify(turn)).join("\n"));
});

test("routes, sight and teams share a loaded map's walls", async () => {
  const map = await chase.load(Buffer.from(maze));
  const team = await map.team({ enemy: "shortest" });
  const step = async (more) => (await team.step({ player: [7, 2], enemies: [[2, 1]], ...more })).enemies;
  const facts = async () => [(await map.route({ prepare: true })).cost, (await map.sight({ from: [0, 0] })).cells.length, await step()];
  assert.deepEqual(await facts(), [13, 5, [[2, 2]]]);
  await map.edit({ floor: [[3, 0]] });
  assert.deepEqual(await facts(), [9, 10, [[2, 0]]]);
  await assert.rejects(map.edit({ wall: [[3, 0], [99, 0]] }), /99,0/);
  assert.equal((await map.route()).cost, 9);
  await step({ wall: [[3, 0]] });
  assert.deepEqual(await facts(), [13, 5, [[2, 2]]]);
  await Promise.all([team.close(), map.close()]);
  await assert.rejects(map.route(), /no longer loaded/);
  await assert.rejects(step(), /no longer loaded/);
});

test("bad input is refused with its reason, and the next call works", async () => {
  const map = await chase.load(maze);
  const { position } = await mahjong.deal();
  for (const [call, reason] of [
    [() => mahjong.solve("banana"), /banana/],
    [() => mahjong.solve(), /not undefined/],
    [() => mahjong.solve(mahjong.deal()), /await/],
    [() => mahjong.solve(`${position}\n${position}`), /holds 2/],
    [() => mahjong.deal(42), /should be an object/],
    [() => mahjong.deal({ sead: 1 }), /no option "sead".*seed/],
    [() => mahjong.deal({ seed: -1 }), /"seed" takes a whole number/],
    [() => mahjong.deal({ seed: NaN }), /"seed" is NaN/],
    [() => mahjong.deal({ layout: "turtel" }), /turtel.*turtle/],
    [() => chess.solve(mate, { mate: "2" }), /"mate" takes a whole number/],
    [() => chess.solve(`${mate}\n${ending}`), /several lines/],
    [() => chess.endgame(mate), /men/],
    [() => chase.route(maze, { diagonal: true }), /no option "diagonal"/],
    [() => chase.route([[0, 0], [0, 2]]), /y = 1/],
    [() => chase.route("...\n"), /no enemy/],
    [() => map.route({ to: [1.5, 0] }), /"to" takes a cell/],
    [() => map.route({ to: [8, 0] }), /8,0/],
    [() => map.sight({ from: [3, 0] }), /is a wall/],
    [() => map.team({ enemy: "wizard" }), /wizard/],
    [async () => (await map.team()).step({ enemies: [] }), /needs both/],
  ]) {
    await assert.rejects(call, (error) => error instanceof Error && reason.test(error.message), String(call));
  }
  assert.equal((await mahjong.solve(position)).verdict, "winnable");
  assert.equal((await chess.endgame(ending)).wdl, 2);
  assert.equal((await map.route()).cost, 13);
});

test("a search ends at its time, and lets timers run", async () => {
  let ticks = 0;
  const timer = setInterval(() => ticks++, 1);
  assert((await chess.solve("startpos", { time: 300 })).move);
  clearInterval(timer);
  assert(ticks > 0);
});

test("a deadline that is still far off does not keep Node running", async () => {
  await chess.solve(mate, { mate: 2, time: 1e9 });
  assert(!process.getActiveResourcesInfo().includes("Timeout"));
});

test("the README's example prints what it says", () => {
  const [, example] = readFileSync("node_modules/petak/README.md", "utf8").match(/```js\n(.*?)```/s);
  writeFileSync("readme.mjs", example);
  assert.equal(execFileSync(process.execPath, ["readme.mjs"]).toString(), example.match(/(?<=\/\/ ).*\n/g).join(""));
});

test("the package has its version and Go's notice", () => {
  assert.equal(JSON.parse(readFileSync("node_modules/petak/package.json", "utf8")).version, "1.2.3");
  assert.match(readFileSync("node_modules/petak/NOTICES", "utf8"), /== Go ==\s+Copyright/);
});
