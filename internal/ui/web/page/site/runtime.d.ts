// The site's builder makes runtime.js from the script that comes with the Go compiler.

/** Runs a program that sees `petak` as a global, and resolves if it ends. */
export function start(petak: object, bytes: Promise<BufferSource>): Promise<void>;
