/** Two slots, numbered as in {@link Layout.slots}. */
export type Move = [number, number];

/**
 * A line such as `"turtle: 1s 7z …"`, with a face for each slot, `--` for a tile that is
 * gone and `??` for one that is unseen. A deal, a matrix file or a game's record serves too.
 */
export type Position = string | Uint8Array | Deal;

export interface Layout {
  name: string;
  /** Each slot's x and y, in half tiles, and its layer. */
  slots: [number, number, number][];
  clearable: boolean;
  /** The slots with no tile beneath. */
  floating: number[];
}

export interface Options {
  /** A built-in name, the text of a layout file, or an answer of {@link layouts}. The default is the Turtle. */
  layout?: string | Layout;
  /** Repeats an answer. The default is a fresh one. */
  seed?: number;
  /** The most milliseconds to think. */
  time?: number;
}

export interface Deal {
  position: string;
  seed: number;
  /** Winnable shuffles are rare on the layout, so the deal was built from a solution. */
  constructed?: true;
}

export interface Solution {
  /** It is unknown if the time or the memory ran out. */
  verdict: "winnable" | "unwinnable" | "unknown";
  moves: Move[];
  nodes: number;
  /** What was solved, if unseen faces had to be drawn. */
  position?: string;
  /** Kinds that lock each other. */
  proof?: { kinds: string[]; slots: number[]; text: string };
}

export interface Hint {
  move: Move | null;
  /** The chance of winning by following the hints, from 0 to 1. */
  win: number;
  safe: boolean;
  playouts: number;
  reason: "none" | "all-free" | "only-move" | "avoids-lock" | "frees-safe-pair" | "leaves-safe-pair"
    | "frees-tiles" | "uncovers-tiles" | "shortens-row" | "best-odds";
  count?: number;
}

/** Shuffles until the deal can be won, or just once with `any`. */
export function deal(options?: Options & { difficulty?: "any" | "easy" | "medium" | "hard"; any?: boolean }): Promise<Deal>;

/** Says whether a position can be won, peeking at every face. `memory` is in MiB. */
export function solve(position: Position, options?: Options & { proof?: boolean; memory?: number }): Promise<Solution>;

/** Advises a move from the faces given. `hide` first hides those that a player cannot see. */
export function hint(position: Position, options?: Options & { hide?: boolean; playouts?: number }): Promise<Hint>;

/** Gives the built-in layouts, the one of a name, or those in a file of KMahjongg, GNOME Mahjongg, Kyodai, xmahjongg or mah. */
export function layouts(source?: string | Uint8Array | ArrayBuffer): Promise<Layout[]>;
