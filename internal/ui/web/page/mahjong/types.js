// What internal/app/play/mahjong sends. Its Go types explain the fields.

/** @typedef {[number, number]} Move */
/** @typedef {{face?: string, name?: string, free?: boolean}} Tile */
/** @typedef {{slot: number, x: number, y: number, fill: string}} Place */
/** @typedef {{width: number, height: number, layers: Place[][]}} Arrangement */

/**
 * @typedef {object} View
 * @property {Tile[]} tiles
 * @property {Arrangement} arrangement
 * @property {Move[]} moves
 * @property {number} pairs
 * @property {number} steps
 * @property {boolean} canRedo
 * @property {boolean} won
 * @property {boolean} stuck
 * @property {{total: number, pairs: number, streaks: number, speed: number, reshuffles: number}} score
 * @property {boolean} peeked
 * @property {string} [unranked]
 * @property {object} [another]
 */

/** @typedef {{name: string, title: string, tiles: number, contest: string, arrangement: Arrangement, names?: string[]}} Preview */
/** @typedef {{text: string, move: Move | null, win: number, safe: boolean}} Hint */
/** @typedef {{text: string, winnable: boolean, losing: Move | null, step: number}} Verdict */
/** @typedef {{text: string, moves: Move[] | null}} Solution */
/** @typedef {Tile & {slot: number, by?: number[], under?: boolean}} Locked */
/** @typedef {{move: Move, win: number}} Choice */
/** @typedef {{step: number, tiles: Tile[], played: Choice, instead: Choice}} Turn */
/** @typedef {{text: string, outcome: string, turn?: Turn}} Review */

export {};
