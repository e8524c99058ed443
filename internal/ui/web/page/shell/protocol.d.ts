// Generated from the Go types, which explain the fields. To bring it up to date:
//   go test ./internal/app/play/games -run PageTypes -update

export type Best = {
  id: string;
  ms: number;
  date: string;
};

export type Document = {
  name: string;
  size: number;
  changed: string;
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

export type State = {
  id: string;
  game: string;
  name: string;
  title: string;
  status: string;
  over: boolean;
  realTime: boolean;
  contest?: string;
  revision: number;
  ms: number;
  running: boolean;
  paused: boolean;
  thinking: boolean;
  trouble?: string;
  view: unknown;
};

declare global {
  type Input<D> = D extends { input: infer I } ? I : never;
  type Output<D> = D extends { output: infer O } ? O : never;
}

export {};
