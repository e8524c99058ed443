// Generated from the Go types, which explain the fields. To bring it up to date:
//   go test ./internal/app/play/games -run PageTypes -update

export type Attempt = {
  name: string;
  fen: string;
  solved: boolean;
};

export type Choice = {
  name: string;
  player: string;
};

export type ClockRange = {
  from: number;
  to: number;
  moves: number;
  accuracy: number;
  inaccuracies: number;
  mistakes: number;
  blunders: number;
};

export type CollectionRecord = {
  colour?: string;
  opening?: string;
  games: number;
  won: number;
  drawn: number;
  lost: number;
  score: number | null;
  reviewed: number;
  accuracy: number | null;
  slips: number;
  slipMove: number | null;
};

export type Explored = {
  tally: Tally;
  moves: ExploredMove[];
};

export type ExploredMove = {
  san: string;
  tally: Tally;
  opening: Opening;
};

export type Faults = {
  count: number;
  first: string[];
};

export type Filter = {
  words?: string;
  colour?: string;
  result?: string;
  family?: string;
};

export type Frame = {
  move?: Move;
  fen: string;
  board: string;
  turn: "white" | "black";
  check?: string;
  captured: [string, string];
  score: [number, number];
  lead: number;
  fewMen?: boolean;
  opening?: string;
};

export type GameRequest = {
  name: string;
  number: number;
  fen?: string;
};

export type ListRequest = {
  selection: Selection;
  column: string;
  descending: boolean;
  page: number;
};

export type Listing = {
  total: number;
  page: number;
  pages: number;
  rows: Row[];
};

export type Move = {
  san: string;
  number: number;
  colour: "white" | "black";
  from: string;
  to: string;
  rook?: string;
  promotion?: string;
  words: string;
};

export type Opening = {
  eco: string;
  name: string;
};

export type Overview = {
  games: number;
  player: string;
  players: Player[];
  families: string[];
  leftOut: Faults;
  mended: Faults;
};

export type Phase = {
  name: string;
  moves: number;
  accuracy: number;
  inaccuracies: number;
  mistakes: number;
  blunders: number;
};

export type Player = {
  name: string;
  games: number;
};

export type Practice = {
  due: number;
  later: number;
  known: number;
  puzzle?: Puzzle;
  nextDue?: string;
};

export type Progress = {
  done: number;
  total: number;
  running: boolean;
};

export type Puzzle = {
  fen: string;
  task: string;
  story: string;
  game: string;
  steps: Step[];
};

export type Report = {
  player: string;
  all: CollectionRecord;
  colours: CollectionRecord[];
  openings: CollectionRecord[];
  phases: Phase[];
  clocks: ClockRange[];
  slips: Slip[];
};

export type ReviewRequest = {
  selection: Selection;
  action?: "start" | "follow" | "stop";
};

export type Row = {
  number: number;
  players: [string, string];
  ratings: [number, number];
  event: string;
  date: string;
  result: string;
  outcome?: "won" | "lost";
  moves: number;
  opening: Opening;
  accuracy?: number;
};

export type Selection = {
  name: string;
  filter: Filter;
  fen?: string;
};

export type Slip = {
  opening: string;
  colour: string;
  fen: string;
  played: string;
  better: string;
  games: number;
  loss: number;
  game: number;
  ply: number;
};

export type Step = {
  frame: Frame;
  legal: Frame[];
  right: number;
};

export type Taken = {
  file: string;
  bottom: string;
  show?: number;
};

export type Tally = {
  games: number;
  white: number;
  draws: number;
  black: number;
};

declare global {
  interface Protocols {
    collection: {
      view: undefined;
      options: undefined;
      commands: {
      };
      questions: {
      };
      tools: {
        "open": { input: string; output: Overview };
        "choose": { input: Partial<Choice>; output: Overview };
        "remove": { input: string; output: undefined };
        "list": { input: Partial<ListRequest>; output: Listing };
        "take": { input: Partial<GameRequest>; output: Taken };
        "explore": { input: Partial<Selection>; output: Explored };
        "review": { input: Partial<ReviewRequest>; output: Progress };
        "report": { input: Partial<Selection>; output: Report };
        "puzzle": { input: string; output: Practice };
        "grade": { input: Partial<Attempt>; output: string };
      };
    };
  }
}

export {};
