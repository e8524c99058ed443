// Generated from the Go types, which explain the fields. To bring it up to date:
//   go test ./internal/app/play/games -run PageTypes -update

export type Clocks = {
  seconds: number;
  increment: number;
  left: [number, number];
  running?: string;
  since: number;
};

export type Frame = {
  move?: Move;
  fen: string;
  board: string;
  turn: string;
  check?: string;
  captured: [string, string];
  score: [number, number];
  lead: number;
};

export type Glyph = {
  number: number;
  symbol: string;
};

export type Mark = {
  from: string;
  to: string;
  ink: string;
};

export type Move = {
  san: string;
  number: number;
  colour: string;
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
  colour?: string;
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
};

export type Preview = {
  several: boolean;
  frame: Frame;
  record: boolean;
  over: boolean;
  castlingLost: boolean;
  mended?: string[];
};

export type Tag = {
  name: string;
  value: string;
};

export type View = {
  frames: Frame[];
  tree: Node[];
  added: number;
  tags: Tag[];
  legal: Frame[];
  players: [string, string];
  computer?: string;
  level?: number;
  elo?: number;
  bottom: string;
  chess960: boolean;
  clocks?: Clocks;
  canUndo: boolean;
  canRedo: boolean;
  claim?: string;
  claimWith?: string[];
  waiting?: string;
  dropped?: string;
  result?: string;
  outcome?: string;
};

declare global {
  interface Protocols {
    chess: {
      view: View;
      options: Partial<Options>;
      commands: {
      };
      questions: {
      };
      tools: {
        "levels": { input: undefined; output: unknown };
        "preview": { input: Partial<Options>; output: Preview };
      };
    };
  }
}

export {};
