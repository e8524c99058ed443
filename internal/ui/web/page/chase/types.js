// What the server sends. internal/app/play/chase describes each field.

/** @typedef {[x: number, y: number]} Cell */
/** @typedef {"stay" | "right" | "left" | "up" | "down"} Direction */
/** @typedef {{direction: Direction, cell: Cell}} Step */
/** @typedef {{cell: Cell, kind: string}} Placed */
/** @typedef {Placed & {mode: "chasing" | "scattering" | "frightened" | "asleep", resting: boolean}} Enemy */
/** @typedef {{kind: "pellet" | "power" | "enemy" | "caught", cell: Cell, enemy: number, points: number}} Happening */

/**
 * @typedef {{
 *   name: string, number: number, rows: string[], wrap: boolean, player: Cell, heading: Direction,
 *   enemies: Enemy[], steps: Step[], events: Happening[], status: "ongoing" | "caught" | "won", next?: string,
 *   turn: number, score: number, lives: number, left: number, pellets: number, fright: number,
 *   pace: number, speed: number, waiting: boolean, canUndo: boolean, canRedo: boolean,
 * }} View
 */

/** @typedef {import("../shell/live.js").LiveGame<View>} Live */
/** @typedef {{turn: number, undo: number, from: Cell, took: Step, better: Step}} Slip */
/** @typedef {{light: "for ever" | "open" | "shut" | "unknown", turns: number, lost?: Slip, text: string}} Outlook */

/** @typedef {{name: string, rows: string[], player: Cell, enemies: Placed[], wrap: boolean, solid: boolean}} Sketch */
/** @typedef {{kind: string, creature: string, colour: string, habit: string}} Species */
/** @typedef {{mazes: Sketch[], species: Species[]}} Catalogue */
/** @typedef {{tooLarge?: string, catchable: boolean, turns: number, table: number, safe: Cell[] | null, fewest: number}} Verdict */
/** @typedef {Placed & {target: Cell, route?: Cell[], remembered?: Cell[]}} Mind */
/** @typedef {{frames: {player: Cell, enemies: Mind[], safe?: Cell[]}[], caught: boolean}} Run */

export {};
