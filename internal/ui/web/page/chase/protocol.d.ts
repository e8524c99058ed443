// Generated from the Go types, which explain the fields. To bring it up to date:
//   go test ./internal/app/play/games -run PageTypes -update

export type Enemy = {
  cell: [number, number];
  kind: string;
  mode: string;
  resting: boolean;
};

export type Event = {
  kind: string;
  cell: [number, number];
  enemy: number;
  points: number;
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

export type Placed = {
  cell: [number, number];
  kind: string;
};

export type Sketch = {
  name: string;
  rows: string[];
  player: [number, number];
  enemies: Placed[];
  wrap: boolean;
  solid: boolean;
};

export type Step = {
  direction: string;
  cell: [number, number];
};

export type Trial = {
  sketch: Sketch;
  enemies: string[];
  player: string;
};

export type View = {
  name: string;
  number: number;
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
};

declare global {
  interface Protocols {
    chase: {
      view: View;
      options: Partial<Options>;
      commands: {
      };
      questions: {
      };
      tools: {
        "catalogue": { input: undefined; output: unknown };
        "sketch": { input: Partial<Options>; output: unknown };
        "verdict": { input: Partial<Sketch>; output: unknown };
        "watch": { input: Partial<Trial>; output: unknown };
      };
    };
  }
}

export {};
