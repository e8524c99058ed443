// Generated from the Go types, which explain the fields. To bring it up to date:
//   go test ./internal/app/play/games -run PageTypes -update

export type Arrangement = {
  width: number;
  height: number;
  layers: Place[][];
};

export type Options = {
  layout?: string;
  file?: string;
  fileName?: string;
  deal?: number;
  difficulty?: string;
  unchecked?: boolean;
  position?: string;
};

export type Place = {
  slot: number;
  x: number;
  y: number;
  fill: string;
};

export type Score = {
  total: number;
  pairs: number;
  streaks: number;
  speed: number;
  reshuffles: number;
};

export type Tile = {
  face?: string;
  name?: string;
  free?: boolean;
};

export type View = {
  tiles: Tile[];
  arrangement: Arrangement | null;
  moves: [number, number][];
  pairs: number;
  steps: number;
  canRedo: boolean;
  won: boolean;
  stuck: boolean;
  score: Score;
  peeked: boolean;
  unranked?: string;
  another?: Options;
};

declare global {
  interface Protocols {
    mahjong: {
      view: View;
      options: Partial<Options>;
      commands: {
      };
      questions: {
      };
      tools: {
        "layouts": { input: undefined; output: unknown };
        "file": { input: Partial<Options>; output: unknown };
      };
    };
  }
}

export {};
