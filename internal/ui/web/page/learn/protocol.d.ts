// Generated from the Go types, which explain the fields. To bring it up to date:
//   go test ./internal/app/play/games -run PageTypes -update

export type Arrangement = {
  width: number;
  height: number;
  layers: Place[][];
};

export type BitboardStep = {
  piece: string;
  square: string;
  cell: number;
  attacks: string;
  mask: string;
  open: string;
  legal: string;
  pinned: boolean;
};

export type BoardLesson = {
  setting: Setting;
  start: Mailbox;
  mailbox: KeptBoardStep;
  bitboards: KeptBitboardStep;
};

export type BoardStep = {
  event: string;
  from: number;
  to: number;
  offset: number;
  move: string;
  castle?: boolean;
  board?: Mailbox;
};

export type ChaserStep = {
  turn: number;
  enemy: [number, number];
  remembered: [number, number][];
  direction: string;
  reason: string;
  fallback: boolean;
  next: [number, number];
  memory: [number, number][];
};

export type ChasersInput = {
  text: string;
  pictures: boolean;
  memory: number;
  priority: string[];
};

export type ChasersLesson = {
  rows: string[];
  greedy: PursuitChaserStep;
  memory: PursuitChaserStep;
  shortest: number | null;
};

export type ChessInput = {
  text: string;
  pictures: boolean;
  moves: string[];
};

export type Deal = {
  arrangement: Arrangement;
  tiles: DealtTile[];
};

export type DealtTile = {
  x: number;
  y: number;
  z: number;
  face: string;
  number: number;
  given: number;
};

export type Effort = {
  verdict: "winnable" | "unwinnable" | "unknown";
  nodes: number;
};

export type Ending = {
  caught: boolean;
  turns: number;
  endless: boolean;
};

export type Input = {
  text: string;
  pictures: boolean;
};

export type KeptBitboardStep = {
  steps: BitboardStep[];
  more: boolean;
  picture?: string;
};

export type KeptBoardStep = {
  steps: BoardStep[];
  more: boolean;
  picture?: string;
};

export type KeptChaserStep = {
  steps: ChaserStep[];
  more: boolean;
  picture?: string;
};

export type KeptPairingStep = {
  steps: PairingStep[];
  more: boolean;
  picture?: string;
};

export type KeptRouteStep = {
  steps: RouteStep[];
  more: boolean;
  picture?: string;
};

export type KeptSearchStep = {
  steps: SearchStep[];
  more: boolean;
  picture?: string;
};

export type KeptSurroundStep = {
  steps: SurroundStep[];
  more: boolean;
  picture?: string;
};

export type KeptTableStep = {
  steps: TableStep[];
  more: boolean;
  picture?: string;
};

export type KeptTreeStep = {
  steps: TreeStep[];
  more: boolean;
  picture?: string;
};

export type Leaves = {
  count: number;
  stopped: boolean;
};

export type Mailbox = {
  cells: string;
  white: number[];
  black: number[];
  stack: StackEntry[];
};

export type PairingStep = {
  event: string;
  guesses: [number, number][];
  rule: [number, number][];
  stuck: number[];
  singles: number[];
};

export type PairingsLesson = {
  deal: Deal;
  trace: KeptPairingStep;
  brute: Effort;
  plain: Effort;
  fast: Effort;
};

export type Place = {
  slot: number;
  x: number;
  y: number;
  fill: string;
};

export type Playable = {
  uci: string;
  san: string;
};

export type PursuitChaserStep = {
  trace: KeptChaserStep;
  ending: Ending;
};

export type PursuitSurroundStep = {
  trace: KeptSurroundStep;
  ending: Ending;
};

export type Racer = {
  algorithm: string;
  trace: KeptRouteStep;
  visits: number;
  found: boolean;
  cost: number;
  path: [number, number][];
};

export type Reached = {
  cell: [number, number];
  cost: number;
  estimate: number;
};

export type RouteStep = {
  visit: [number, number];
  cost: number;
  estimate: number;
  parent: [number, number];
  opened: Reached[];
};

export type RoutesInput = {
  text: string;
  pictures: boolean;
  diagonal: boolean;
};

export type RoutesLesson = {
  rows: string[];
  racers: Racer[];
};

export type SearchInput = {
  text: string;
  pictures: boolean;
  moves: string[];
  depth: number;
  order: string;
};

export type SearchLesson = {
  setting: Setting;
  minimax: KeptSearchStep;
  alphaBeta: KeptSearchStep;
  leaves: [Leaves, Leaves, Leaves, Leaves];
  depths: [number, number, number];
  budget: number;
};

export type SearchStep = {
  event: string;
  line?: string[];
  ply: number;
  san?: string;
  fen?: string;
  moves?: string[];
  value: number | null;
  alpha: number | null;
  beta: number | null;
};

export type Setting = {
  fen: string;
  legal: Playable[];
  played: string[];
};

export type StackEntry = {
  move: string;
  moved: string;
  captured?: string;
};

export type SurroundLesson = {
  rows: string[];
  shortest: PursuitSurroundStep;
  pack: PursuitSurroundStep;
  table: KeptTableStep;
  verdict: TableVerdict | null;
};

export type SurroundStep = {
  turn: number;
  mover: string;
  player: [number, number];
  enemies: [number, number][];
  territory: [number, number][];
};

export type TableStep = {
  turns: number;
  lost: [number, number][];
};

export type TableVerdict = {
  catchable: boolean;
  turns: number | null;
  escapes: [number, number][];
};

export type TreeLesson = {
  deal: Deal;
  trace: KeptTreeStep;
  brute: Effort;
  fast: Effort;
};

export type TreeStep = {
  event: string;
  node?: number;
  parent: number | null;
  moves: [number, number][];
  free?: number[];
};

declare global {
  interface Protocols {
    learn: {
      view: undefined;
      options: undefined;
      commands: {
      };
      questions: {
      };
      tools: {
        "tree": { input: Partial<Input>; output: TreeLesson };
        "pairings": { input: Partial<Input>; output: PairingsLesson };
        "chasers": { input: Partial<ChasersInput>; output: ChasersLesson };
        "routes": { input: Partial<RoutesInput>; output: RoutesLesson };
        "surround": { input: Partial<Input>; output: SurroundLesson };
        "board": { input: Partial<ChessInput>; output: BoardLesson };
        "search": { input: Partial<SearchInput>; output: SearchLesson };
      };
    };
  }
}

export {};
