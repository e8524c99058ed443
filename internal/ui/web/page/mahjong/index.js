import { loadSprite } from "../shell/api.js";
import { lobby } from "./lobby.js";
import { screen } from "./screen.js";

/** @type {import("../shell/main.js").Screen} */
export async function mount(root, route, signal) {
  await loadSprite("mahjong");
  if (route[0] === "game") await screen(root, route[1] ?? "", signal);
  else if (route[0] === "workshop") (await import("./workshop/screen.js")).workshop(root, signal);
  else await lobby(root, signal);
}
