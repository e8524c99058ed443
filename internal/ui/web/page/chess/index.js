import { loadSprite } from "../shell/api.js";
import { editor } from "./editor.js";
import { lobby } from "./lobby.js";
import { practice } from "./practice.js";
import { screen } from "./screen.js";

/** @type {import("../shell/main.js").Screen} */
export async function mount(root, [part, detail], signal) {
  await loadSprite("chess");
  if (part === "game") await screen(root, detail ?? "", signal);
  else if (part === "setup") editor(root, detail, signal);
  else if (part === "practice") await practice(root, signal);
  else await lobby(root, part === "from" ? detail : undefined);
}
