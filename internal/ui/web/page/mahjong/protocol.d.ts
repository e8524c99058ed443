// Generated from the Go types, which explain the fields. To bring it up to date:
//   go test ./internal/app/play/games -run PageTypes -update

export type Arrangement = {
  width: number;
  height: number;
  layers: Place[][];
};

export type Choice = {
  move: [number, number];
  win: number;
};

export type Daily = {
  layout: Preview;
  game: Listing | null;
};

export type Drawing = {
  name: string;
  slots: [number, number, number][];
};

export type ExportRequest = {
  name: string;
  slots: [number, number, number][];
  format: "kmahjongg" | "gnome" | "xmahjongg" | "mah";
};

export type Exported = {
  fileName: string;
  text: string;
};

export type File = {
  name: string;
  data: string;
};

export type Findings = {
  playable: boolean;
  lines: string[];
  floating: number[];
  blame: number[];
  worst: number[];
};

export type Hint = {
  text: string;
  move: [number, number] | null;
  win: number;
  safe: boolean;
};

export type Imported = {
  first: Preview | null;
  added: number;
  known: number;
  faults: string[];
};

export type KeptPage = {
  layouts: Preview[];
  faults: string[];
  next: number;
  matches: number;
  total: number;
};

export type KeptQuery = {
  search?: string;
  from?: number;
};

export type Listing = {
  id: string;
  game: string;
  name: string;
  title: string;
  status: string;
  over: boolean;
  realTime: boolean;
  contest?: string;
  checkpoint: boolean;
  changed: string;
  file: string;
  problem?: string;
};

export type Locked = {
  face?: string;
  name?: string;
  free?: boolean;
  slot: number;
  by?: number[];
  under?: boolean;
  text?: string;
};

export type Locks = {
  text: string;
  tiles: Locked[];
};

export type Options = {
  layout?: string;
  file?: string;
  fileName?: string;
  deal?: number;
  difficulty?: string;
  unchecked?: boolean;
  daily?: string;
  puzzle?: boolean;
  position?: string;
};

export type Place = {
  slot: number;
  x: number;
  y: number;
  fill: string;
};

export type Preview = {
  name: string;
  slots: [number, number, number][];
  title: string;
  tiles: number;
  contest: string;
  arrangement: Arrangement;
  options: Options;
  id?: string;
  names?: string[];
};

export type Puzzle = {
  text: string;
  state: "open" | "right" | "wrong";
};

export type Review = {
  text: string;
  outcome: string;
  turn?: Turn;
};

export type Revision = {
  name: string;
  slots: [number, number, number][];
  replaces?: string;
};

export type Score = {
  total: number;
  pairs: number;
  streaks: number;
  speed: number;
  reshuffles: number;
};

export type Solution = {
  text: string;
  moves: [number, number][] | null;
};

export type Statistics = {
  games: number;
  wins: number;
  streak: number;
  bestStreak: number;
  blunders: number;
  pending: number;
};

export type Tile = {
  face?: string;
  name?: string;
  free?: boolean;
};

export type Turn = {
  step: number;
  tiles: Tile[];
  played: Choice;
  instead: Choice;
};

export type Verdict = {
  text: string;
  winnable: boolean;
  losing: [number, number] | null;
  step: number;
};

export type View = {
  tiles: Tile[];
  arrangement: Arrangement;
  moves: [number, number][];
  pairs: number;
  steps: number;
  canRedo: boolean;
  won: boolean;
  stuck: boolean;
  score: Score;
  peeked: boolean;
  unranked?: string;
  another: Options;
  puzzle?: Puzzle;
};

declare global {
  interface Protocols {
    mahjong: {
      view: View;
      options: Partial<Options>;
      commands: {
        "undo": { input: number | null; output: undefined };
        "redo": { input: undefined; output: undefined };
        "restart": { input: undefined; output: undefined };
        "reshuffle": { input: undefined; output: undefined };
        "peek": { input: undefined; output: undefined };
        "rewind": { input: undefined; output: undefined };
      };
      questions: {
        "hint": { input: boolean; output: Hint };
        "winnable": { input: undefined; output: Verdict };
        "locks": { input: undefined; output: Locks };
        "solution": { input: undefined; output: Solution };
        "review": { input: undefined; output: Review };
        "link": { input: undefined; output: Options };
      };
      tools: {
        "layouts": { input: undefined; output: Preview[] };
        "file": { input: Partial<Options>; output: Preview };
        "kept": { input: Partial<KeptQuery>; output: KeptPage };
        "likely": { input: string[]; output: boolean[] };
        "import": { input: File[]; output: Imported };
        "keep": { input: Partial<Revision>; output: Preview };
        "forget": { input: string; output: undefined };
        "examine": { input: Partial<Drawing>; output: Findings };
        "export": { input: Partial<ExportRequest>; output: Exported };
        "daily": { input: string; output: Daily };
        "statistics": { input: undefined; output: Statistics };
      };
    };
  }
}

export {};
