import { deal } from "petak/mahjong";
import { best, cpu, input as deals } from "./measure.mjs";

const first = await cpu(() => deal({ seed: 0 }));
const all = await best(() => cpu(async () => {
  for (let seed = 0; seed < deals; seed++) await deal({ seed });
}));
console.log(JSON.stringify({ "ns/op": all / deals, "ms-for-the-first": first / 1e6 }));
