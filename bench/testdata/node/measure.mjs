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

/** The least of at least three measurements, and of two seconds' worth, so that each is compiled by then. */
export async function best(measure) {
  const all = [];
  while (all.length < 3 || all.reduce((sum, each) => sum + each) < 2e9) all.push(await measure());
  return Math.min(...all);
}
