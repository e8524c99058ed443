import process from "node:process";
import { json } from "node:stream/consumers";

export const input = await json(process.stdin);

/** The nanoseconds of CPU time that work takes, on all of Node's threads. */
export async function cpu(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) * 1000;
}

/** The least of several measurements. The first also pays for compiling. */
export async function best(runs, measure) {
  let least = Infinity;
  for (let run = 0; run < runs; run++) least = Math.min(least, await measure());
  return least;
}
