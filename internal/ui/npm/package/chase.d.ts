/** x to the right of the top left corner, and y below it. */
export type Cell = [number, number];

export type Direction = "right" | "left" | "up" | "down" | "up-right" | "down-left" | "up-left" | "down-right";

export type Kind = "greedy" | "teeth" | "memory" | "ghost" | "shortest" | "pack" | "perfect" | "guard";

export type Mode = "chasing" | "scattering" | "frightened" | "asleep";

/**
 * A text map or its rows, with `#` for a wall, `.` for floor, `P` for the player and `E`
 * for an enemy; rows with 0 for floor and 1 for a wall; a Moving AI, Tiled or LDtk file, or
 * its parsed JSON; or a built-in maze's name.
 */
export type Source = string | string[] | number[][] | Uint8Array | ArrayBuffer | object;

export interface MapOptions {
  /** The Tiled or LDtk layers that hold walls. */
  layer?: string | string[];
  /** Makes only these terrains walls. */
  wall?: string | string[];
  /** Makes terrains floor, where a step costs so many times its length. */
  cost?: Record<string, number>;
  /** The LDtk level. */
  level?: string;
  /** Joins opposite edges. */
  wrap?: boolean;
  /** The tilesets, templates and level files that the map names, by their paths. */
  files?: Record<string, string>;
  /** The map's own place among `files`, such as `"maps/cave.tmx"`. */
  path?: string;
}

export interface RouteOptions {
  /** The default is the map's first enemy. */
  from?: Cell;
  /** The default is the map's player. */
  to?: Cell;
  /** The default is 4. A diagonal step costs √2, and needs both cells beside it open. */
  moves?: 4 | 8;
  /** The side of a square unit, placed by its top left cell. */
  size?: number;
  /** Goes as near as possible to a goal that cannot be reached. */
  nearest?: boolean;
  /** Goes at any angle. */
  smooth?: boolean;
  /** Studies the map once, for up to some seconds, to find routes faster until it is edited. */
  prepare?: boolean;
}

export interface Route {
  found: boolean;
  cost: number;
  /** Both ends and every turning point. */
  path: Cell[];
}

export interface SightOptions {
  /** The default is the map's player. */
  from?: Cell;
  radius?: number;
  /** The angle that is seen, in degrees. */
  cone?: number;
  /** The middle of the cone. The default is down. */
  facing?: Direction;
}

export interface Sight {
  cells: Cell[];
}

/** A list has a value for each enemy, and its last serves the rest. What is left out is the level's. */
export interface TeamOptions {
  /** The default is `"guard"` with a patrol, or else `"pack"`. */
  enemy?: Kind | Kind[];
  /** Steps in 100 turns. */
  speed?: number | number[];
  moves?: 4 | 8;
  size?: number;
  /** No two enemies end a turn on one cell or swap places. */
  solid?: boolean;
  /** The cells that a `"memory"` enemy remembers, and the order in which it tries directions. */
  memory?: number;
  priority?: Direction[];
  /** For each guard, the cells that it visits round and round. */
  patrol?: Cell[][];
  /** How far a guard sees, and in what angle. */
  radius?: number;
  cone?: number;
  /** Turns that a guard searches after a sighting or a noise. */
  patience?: number;
  /** How far a guard's weapon reaches. */
  range?: number;
  /** How far a noise or a shout carries. */
  earshot?: number;
}

/** It needs `player` or `players`. Fields of other names are the game's own, and are passed over. */
export interface Turn {
  player?: Cell | null;
  players?: Cell[];
  /** Another number of enemies starts a new game. */
  enemies: Cell[];
  new?: boolean;
  /** As {@link LoadedMap.edit}. */
  wall?: Cell[];
  floor?: Cell[];
  modes?: Mode[];
  /** A cell for each enemy to go to from now on, or null for the players. */
  targets?: (Cell | null)[];
  noise?: Cell;
  progress?: boolean;
  /** Asks for a `state`, from which a later turn can go on. */
  save?: boolean;
  state?: string;
}

export interface Step {
  enemies: Cell[];
  /** These three come with guards. */
  facing?: Direction[];
  states?: ("patrol" | "search" | "hunt")[];
  shots?: boolean[];
  /** If some enemy breaks walls, the wall that each waits for the game to remove. */
  blockers?: (Cell | null)[];
  /** How much of its step each enemy has done, from 0 to 1. */
  progress?: number[];
  state?: string;
}

export interface Team {
  /** Gives the enemies' cells one turn later. */
  step(turn: Turn): Promise<Step>;
  /** Frees the team's memory. */
  close(): Promise<void>;
}

export interface LoadedMap {
  width: number;
  height: number;
  /** The map as it was read, in the JSON of `petak chase map`. */
  level: { rows: string[]; player?: Cell; enemies?: Cell[]; [field: string]: unknown };
  /** What the reader guessed or passed over. Show them to the designer. */
  notes: string[];
  route(options?: RouteOptions): Promise<Route>;
  sight(options?: SightOptions): Promise<Sight>;
  team(options?: TeamOptions): Promise<Team>;
  /** Puts up walls and takes them down, for routes, sight and every team. */
  edit(cells: { wall?: Cell[]; floor?: Cell[] }): Promise<void>;
  /** Frees the map's memory, once its teams are closed too. */
  close(): Promise<void>;
}

/** Reads a map, which stays loaded until it is closed. */
export function load(source: Source, options?: MapOptions): Promise<LoadedMap>;

/** Finds one cheapest route. For many, {@link load} the map. */
export function route(source: Source, options?: MapOptions & RouteOptions): Promise<Route>;

/** Gives the floor that can be seen from one cell. */
export function sight(source: Source, options?: MapOptions & SightOptions): Promise<Sight>;
