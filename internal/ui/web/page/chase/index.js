import { loadSprite, useTool } from "../shell/api.js";
import { lobby } from "./lobby.js";
import { screen } from "./screen.js";
import { workshop } from "./workshop.js";

/** @type {import("../shell/main.js").Screen} */
export async function mount(root, route, signal) {
  const [catalogue] = await Promise.all([useTool("chase", "catalogue", undefined, signal), loadSprite("chase")]);
  signal.throwIfAborted();
  if (route[0] === "game") await screen(root, route[1] ?? "", catalogue, signal);
  else if (route[0] === "workshop") workshop(root, catalogue, signal);
  else await lobby(root, catalogue);
}
