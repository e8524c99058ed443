export interface Options {
  /** Castles as in Chess960, and reads KQkq as the outermost rooks. */
  chess960?: boolean;
  /** The most milliseconds to think. */
  time?: number;
}

export interface Variation {
  /** The first move of the line, such as `"e2e4"`. */
  move: string | null;
  line: string[];
  san: string[];
}

/** It has `mate` or `cp`, for the side to move. */
export interface Search extends Variation {
  mate?: number;
  cp?: number;
  depth: number;
}

export interface Proof extends Variation {
  mate: number | null;
  /** It is unknown if the time ran out. */
  verdict: "mate" | "none" | "unknown";
  /** There is no mate in this many moves. */
  ruled_out: number;
}

export interface Exact {
  /** From a loss to a win, for the side to move. The fifty-move rule draws -1 and 1. */
  wdl: -2 | -1 | 0 | 1 | 2;
  /** Plies to the next capture, pawn move or mate. */
  dtz: number;
  mate: number | null;
}

export interface Ending extends Exact {
  move: string | null;
  fen: string;
  /** Best first. */
  moves: (Exact & { move: string; san: string })[];
}

/** Finds the shortest mate within `mate` moves, or proves that there is none. `depth` then asks the engine for a move. */
export function solve(fen: string, options: Options & { mate: number; depth?: number }): Promise<Proof>;
/** Finds the best move in FEN, EPD or `"startpos"`. Without `depth` or `time`, it searches a million nodes, which takes seconds. */
export function solve(fen: string, options?: Options & { depth?: number }): Promise<Search>;

/** Gives the exact result of a position of up to four men. Its tables are built when first needed, and stay in memory. */
export function endgame(fen: string, options?: Options): Promise<Ending>;
