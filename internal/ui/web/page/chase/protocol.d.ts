// Generated from the Go types, which explain the fields. To bring it up to date:
//   go test ./internal/app/play/games -run PageTypes -update

export type BuiltIn = {
  name: string;
  rows: string[];
  player: [number, number];
  enemies: Placed[];
  wrap: boolean;
  solid: boolean;
  exits?: [number, number][];
  title: string;
};

export type Catalogue = {
  mazes: BuiltIn[];
  stealth: BuiltIn[];
  species: Species[];
};

export type Enemy = {
  cell: [number, number];
  kind: string;
  mode: string;
  resting: boolean;
  facing?: string;
};

export type Event = {
  kind: "pellet" | "power" | "enemy" | "caught";
  cell: [number, number];
  enemy: number;
  points: number;
};

export type Frame = {
  player: [number, number];
  enemies: Mind[];
  safe?: [number, number][];
  lit?: [number, number][];
};

export type Hint = {
  direction: "stay" | "right" | "left" | "up" | "down";
  cell: [number, number];
  text: string;
};

export type Lights = {
  lit: [number, number][];
  next: [number, number][];
  walks: [number, number][][];
  exits: [number, number][];
  fewest: number;
};

export type MapFile = {
  files: NamedFile[];
  level?: string;
  layers?: string[];
  terrains?: string[];
};

export type Mind = {
  cell: [number, number];
  kind: string;
  target: [number, number];
  route?: [number, number][];
  remembered?: [number, number][];
};

export type NamedFile = {
  name: string;
  data: string;
};

export type Opened = {
  name: string;
  sketch?: Sketch;
  problem?: string;
  missing?: string[];
  levels?: string[];
  level?: string;
  layers?: string[];
  terrains?: string[];
  walls?: string[];
  notes?: string[];
  settled: boolean;
};

export type Options = {
  maze?: string;
  sketch?: Sketch;
  file?: string;
  name?: string;
  layer?: string;
  level?: string;
  wrap?: boolean;
  solid?: boolean;
  enemies?: string[];
  rules?: string;
  pace?: number;
};

export type Outlook = {
  light: "for ever" | "open" | "shut" | "unknown";
  turns: number;
  lost?: Slip;
  text: string;
};

export type Placed = {
  cell: [number, number];
  kind: string;
  patrol?: [number, number][];
  facing?: string;
  radius?: number;
  cone?: number;
  speed?: number;
};

export type Run = {
  frames: Frame[];
  caught: boolean;
  outcome: string;
};

export type Sketch = {
  name: string;
  rows: string[];
  player: [number, number];
  enemies: Placed[];
  wrap: boolean;
  solid: boolean;
  exits?: [number, number][];
};

export type Slip = {
  turn: number;
  undo: number;
  from: [number, number];
  took: Step;
  better: Step;
};

export type Sneak = {
  tone: "good" | "bad" | "warn";
  headline: string;
  detail: string;
  lit: [number, number][];
  walks: [number, number][][];
  path?: [number, number][];
  reached?: [number, number][];
  closers?: number[];
  run: Run;
};

export type Species = {
  kind: string;
  label: string;
  creature: string;
  colour: string;
  habit: string;
};

export type Step = {
  direction: "stay" | "right" | "left" | "up" | "down";
  cell: [number, number];
};

export type TextMap = {
  text: string;
  leftOut?: string;
};

export type Trial = {
  sketch: Sketch;
  enemies: string[];
  player: string;
};

export type Verdict = {
  tone: "good" | "bad" | "warn";
  headline: string;
  detail: string;
  tooLarge?: string;
  catchable: boolean;
  turns: number;
  table: number;
  safe: [number, number][];
  fewest: number;
};

export type View = {
  name: string;
  number: number;
  rung: number;
  rows: string[];
  wrap: boolean;
  player: [number, number];
  heading: string;
  enemies: Enemy[];
  steps: Step[];
  events: Event[];
  status: string;
  next?: string;
  turn: number;
  score: number;
  lives: number;
  left: number;
  pellets: number;
  fright: number;
  pace: number;
  speed: number;
  waiting: boolean;
  canUndo: boolean;
  canRedo: boolean;
  realPace: number;
  ranked: boolean;
  stealth?: Lights;
  news?: string;
  ways?: string;
  nearby?: string;
  ending?: string;
  tally?: string;
};

declare global {
  interface Protocols {
    chase: {
      view: View;
      options: Partial<Options>;
      commands: {
        "undo": { input: number | null; output: undefined };
        "redo": { input: undefined; output: undefined };
        "next": { input: undefined; output: undefined };
        "pace": { input: number; output: undefined };
      };
      questions: {
        "hint": { input: undefined; output: Hint };
        "escape": { input: undefined; output: Outlook };
        "record": { input: undefined; output: string };
        "again": { input: undefined; output: Options };
      };
      tools: {
        "catalogue": { input: undefined; output: Catalogue };
        "sketch": { input: Partial<Options>; output: Sketch };
        "open": { input: Partial<MapFile>; output: Opened };
        "file": { input: Partial<Sketch>; output: string };
        "text": { input: Partial<Sketch>; output: TextMap };
        "keep": { input: Partial<Sketch>; output: Sketch };
        "kept": { input: string; output: Sketch };
        "verdict": { input: Partial<Sketch>; output: Verdict };
        "sneak": { input: Partial<Sketch>; output: Sneak };
        "watch": { input: Partial<Trial>; output: Run };
      };
    };
  }
}

export {};
