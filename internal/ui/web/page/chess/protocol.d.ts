// Generated from the Go types, which explain the fields. To bring it up to date:
//   go test ./internal/app/play/games -run PageTypes -update

export type Analysis = {
  eval: Eval;
  lines: Line[];
  depth: number;
  engine?: string;
};

export type Attempt = {
  good: boolean;
  tried: Line;
  best: Line;
  words: string;
};

export type Branch = {
  frames: (Frame & { move: Move })[];
  now: Frame;
  legal: (Frame & { move: Move })[];
};

export type Clocks = {
  seconds: number;
  increment: number;
  left: [number, number];
  running?: "white" | "black";
  since: number;
};

export type Edit = {
  node: number;
  text?: string;
};

export type Eval = {
  text: string;
  chances: number;
};

export type Exact = {
  result: "win" | "draw" | "loss" | "";
  title?: string;
  detail?: string;
  thrown?: string;
  working?: string;
};

export type Exercise = {
  id: string;
  name: string;
  measure: string;
  least: number;
  usual: number;
  most: number;
  note?: string;
  unavailable?: boolean;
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

export type Glyph = {
  number: number;
  symbol: string;
};

export type Level = {
  level: number;
  name: string;
  elo: number;
};

export type Line = {
  eval: Eval;
  moves: Move[];
  text: string;
};

export type Mark = {
  from: string;
  to: string;
  ink: string;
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

export type Node = {
  id: number;
  children?: number[];
  san?: string;
  number?: number;
  colour?: "white" | "black";
  glyphs?: Glyph[];
  comment?: string;
  before?: string;
  after?: string;
  clock?: number;
  eval?: string;
  marks?: Mark[];
};

export type Options = {
  level?: number;
  elo?: number;
  colour?: string;
  bottom?: string;
  seconds?: number;
  increment?: number;
  chess960?: boolean;
  number?: number;
  fen?: string;
  file?: string;
  game?: number;
  plies?: number;
  practice?: Practice;
  show?: number;
};

export type Practice = {
  exercise: string;
  distance?: number;
};

export type PracticeView = {
  choice: Practice;
  goal: string;
  verdict?: string;
  passed: boolean;
};

export type Preview = {
  several: boolean;
  record: boolean;
  named: boolean;
  frame: Frame;
  castlingLost: boolean;
  warnings?: string[];
};

export type Review = {
  done: number;
  total: number;
  verdicts?: Verdict[];
  sides: [Side, Side];
  decisive: number;
  pgn?: string;
  engine?: string;
  exact?: string;
};

export type Side = {
  accuracy: number;
  inaccuracies: number;
  mistakes: number;
  blunders: number;
};

export type Suggestion = {
  elo?: number;
  words?: string;
};

export type Tag = {
  name: string;
  value: string;
};

export type Verdict = {
  eval: Eval;
  judgement?: "inaccuracy" | "mistake" | "blunder";
  symbol?: string;
  better?: Line;
  blame?: string;
  remedy?: string;
};

export type View = {
  frames: Frame[];
  tree: Node[];
  added: number;
  tags: Tag[];
  legal: (Frame & { move: Move })[];
  players: [string, string];
  computer?: "white" | "black";
  level?: number;
  elo?: number;
  bottom: "white" | "black";
  show?: number;
  chess960: boolean;
  clocks?: Clocks;
  canUndo: boolean;
  canRedo: boolean;
  claim?: string;
  claimWith?: string[];
  waiting?: string;
  dropped?: string;
  practice?: PracticeView;
  result?: string;
  outcome?: string;
  ending?: string;
};

declare global {
  interface Protocols {
    chess: {
      view: View;
      options: Partial<Options>;
      commands: {
        "undo": { input: undefined; output: undefined };
        "redo": { input: undefined; output: undefined };
        "resign": { input: string; output: undefined };
        "draw": { input: string; output: undefined };
        "claim": { input: string; output: undefined };
        "rewind": { input: undefined; output: undefined };
        "add": { input: Partial<Edit>; output: undefined };
        "promote": { input: Partial<Edit>; output: undefined };
        "mainline": { input: Partial<Edit>; output: undefined };
        "delete": { input: Partial<Edit>; output: undefined };
        "comment": { input: Partial<Edit>; output: undefined };
        "before": { input: Partial<Edit>; output: undefined };
        "after": { input: Partial<Edit>; output: undefined };
        "glyph": { input: Partial<Edit>; output: undefined };
        "mark": { input: Partial<Edit>; output: undefined };
      };
      questions: {
        "moves": { input: string; output: Frame[] };
        "look": { input: string; output: Branch };
        "pgn": { input: string; output: string };
        "hint": { input: string; output: Line };
        "analyse": { input: string; output: Analysis };
        "review": { input: undefined; output: Review };
        "try": { input: string; output: Attempt };
        "exact": { input: string; output: Exact };
      };
      tools: {
        "levels": { input: undefined; output: Level[] };
        "suggest": { input: undefined; output: Suggestion };
        "preview": { input: Partial<Options>; output: Preview };
        "exercises": { input: undefined; output: Exercise[] };
        "prepare": { input: Partial<Practice>; output: string };
      };
    };
  }
}

export {};
