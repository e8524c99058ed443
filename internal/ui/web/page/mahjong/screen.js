// A game: the table top and the panel, put together.

import { fill, h } from "../shell/dom.js";
import { shortcuts } from "../shell/keys.js";
import { LiveGame } from "../shell/live.js";
import { table, write } from "../shell/table.js";
import { actions, standing } from "./actions.js";
import { felt } from "./felt.js";
import { help } from "./help.js";
import { keyboard, pointing } from "./input.js";
import { light } from "./light.js";
import { Player } from "./player.js";
import { solution } from "./solution.js";

/**
 * @param {HTMLElement} root
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function screen(root, id, signal) {
  const live = await LiveGame.open("mahjong", id, signal);
  if (live.state.game !== "mahjong") throw new Error("this is not a game of Mahjong");
  const player = new Player(live);
  pointing(player);
  keyboard(player, signal);

  const lamp = light(player);
  const top = felt(player, lamp.pilot);
  const deeds = actions(player);
  const panel = [standing(player, signal), deeds.element, player.note, peeking(player, ...lamp.controls, solution(player, signal))];
  fill(root, table(live, signal, { stage: top.element, panel, help }));

  const { undo, redo, hint, reshuffle, pause } = deeds.controls;
  const { free, turn, zoom } = top.controls;
  const keys = { u: undo, y: redo, "Ctrl+y": redo, h: hint, s: reshuffle, p: pause, f: free, t: turn, z: zoom };
  shortcuts(signal, {
    ...Object.fromEntries(Object.entries(keys).map(([key, control]) => [key, () => control.click()])),
    "Ctrl+z": (event) => (event.shiftKey ? redo : undo).click(),
    Escape: () => player.present({}),
  });

  const pauseIfHidden = () => document.hidden && player.pause(true);
  document.addEventListener("visibilitychange", pauseIfHidden, { signal });
  pauseIfHidden();
}

/**
 * All that looks at hidden faces, under one warning.
 * @param {Player} player
 * @param {HTMLElement[]} tools
 */
function peeking(player, ...tools) {
  const price = h("p", { class: "small muted" });
  const section = h("fieldset", { class: "stack peeking" }, h("legend", {}, "Peek at the hidden tiles"), price, tools);
  player.watch(() => {
    const { unranked } = player.view;
    section.disabled = player.paused;
    price.hidden = player.view.won;
    write(price, unranked ? `This game sets no best time: ${unranked}.` : "These see what you cannot. Once you use one, this game sets no best time.");
  });
  return section;
}
