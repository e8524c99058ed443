// The game in words: its help, and what a screen reader hears.

/** @import { Catalogue, Cell, Species, View } from "./types.js" */

/** @type {import("../shell/table.js").Help} */
export const help = {
  rules: [
    "Steer the rabbit and eat every pellet, and the next maze opens. An enemy's touch costs a life.",
    "A carrot frightens the enemies for a while, and then you can eat them. An opening in the outer wall leads to the far side.",
    "In real time the rabbit runs on by itself, and takes a turn that you ask for early at the first opening. Turn by turn, the enemies step only when you do, and you can undo.",
    "On a touch screen, swipe anywhere on the maze.",
  ],
  keys: [
    ["Arrows, W A S D", "Steer"],
    ["Space", "Pause; turn by turn, wait a turn"],
    ["U, R", "Undo and redo"],
    ["H", "Hint"],
    ["L", "The escape light"],
    ["T", "Real time, or turn by turn"],
    ["M", "Sound"],
  ],
};

/** The milliseconds of a turn in real time. */
export const paces = { gentle: 190, normal: 140, swift: 105 };

/** @param {string} word */
export const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** @type {(n: number, one: string, many?: string) => string} */
export const count = (n, one, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;

/** @type {(catalogue: Catalogue, kind: string) => Species} */
export const speciesOf = ({ species }, kind) => species.find((s) => s.kind === kind) ?? species[0];

/** @param {Cell} cell */
export const place = ([x, y]) => `column ${x + 1}, row ${y + 1}`;

/** @type {(from: Cell, to: Cell) => string} */
function bearing([x, y], [toX, toY]) {
  const across = toX !== x && `${Math.abs(toX - x)} ${toX > x ? "right" : "left"}`;
  const along = toY !== y && `${Math.abs(toY - y)} ${toY > y ? "down" : "up"}`;
  return [across, along].filter(Boolean).join(" ") || "here";
}

const happenings = { pellet: "Pellet.", power: "Carrot: the enemies are frightened.", enemy: "You ate an enemy.", caught: "Caught." };

/**
 * What the last turn brought. In real time pellets are too many to tell.
 * @param {View} view
 */
export function news({ events, pace }) {
  return events.filter(({ kind }) => !pace || kind !== "pellet").map(({ kind }) => happenings[kind]).join(" ");
}

/**
 * Enough to choose a step without seeing the maze.
 * @param {View} view
 * @param {Catalogue} catalogue
 */
export function surroundings({ player, steps, enemies, rows }, catalogue) {
  const ways = steps.slice(1).map(({ direction, cell: [x, y] }) => direction + ({ ".": " with a pellet", o: " with a carrot" }[rows[y][x]] ?? ""));
  const foes = enemies.slice(0, 6).map(({ kind, mode, cell }) =>
    `${capital(speciesOf(catalogue, kind).creature)}${mode === "frightened" || mode === "asleep" ? `, ${mode},` : ""} ${bearing(player, cell)}.`);
  return `You are at ${place(player)}. Open: ${ways.join(", ")}. ${foes.join(" ")}`;
}
