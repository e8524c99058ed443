// What the server sends. internal/app/play/chess describes each field.

/** @typedef {"white" | "black"} Colour */

/**
 * @typedef {{
 *   san: string, number: number, colour: Colour, from: string, to: string, rook?: string, promotion?: string, words: string,
 * }} Move
 */

/**
 * @typedef {{
 *   move?: Move, fen: string, board: string, turn: Colour, check?: string, captured: string[], score: number[], lead: number,
 * }} Frame
 */

/** @typedef {Frame & {move: Move}} Step a frame other than the start */

/** @typedef {{seconds: number, increment: number, left: number[], running?: Colour, since: number}} Clocks */

/**
 * @typedef {{
 *   frames: Frame[], legal: Step[], players: string[], computer?: Colour, level?: number, chess960: boolean, clocks?: Clocks,
 *   canUndo: boolean, canRedo: boolean, claim?: string, result?: string, outcome?: string,
 * }} View
 */

/** @typedef {{frames: Step[], legal: Step[]}} Branch */
/** @typedef {{text: string, chances: number}} Eval */
/** @typedef {{eval: Eval, moves: Move[]}} Line */
/** @typedef {{eval: Eval, lines: Line[], depth: number}} Analysis */
/** @typedef {{good: boolean, tried: Line, best: Line}} Attempt */
/** @typedef {{eval: Eval, judgement?: "inaccuracy" | "mistake" | "blunder", symbol?: string, better?: Line}} Verdict */
/** @typedef {{accuracy: number, inaccuracies: number, mistakes: number, blunders: number}} Side */
/** @typedef {{done: number, total: number, verdicts: Verdict[], sides: Side[], decisive: number, pgn: string}} Review */

export {};
