/** Runs a Go program, which sees `petak` as a global. It settles when the program ends. */
export function start(petak: object, bytes: Promise<BufferSource>): Promise<void>;
