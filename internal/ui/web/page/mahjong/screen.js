// A game: the table top and the panel, put together.

import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { commonKeys, shortcuts } from "../shell/keys.js";
import { LiveGame } from "../shell/live.js";
import { shareLink } from "../shell/share.js";
import { table, write } from "../shell/table.js";
import { t } from "../shell/words.js";
import { actions, puzzleNotice, standing } from "./actions.js";
import { felt } from "./felt.js";
import { keys, rules } from "./help.js";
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
  const player = new Player(live);
  pointing(player);
  keyboard(player, signal);

  const { lever, lamp, pilot } = light(player);
  const solver = solution(player, signal);
  const top = felt(player, pilot, solver.showing);
  const deeds = actions(player);
  const press = (/** @type {HTMLElement} */ control) => () => control.click();
  const { undo, redo, hint, reshuffle, pause } = deeds.controls;
  const { free, plain, turn, zoom } = top.controls;
  const common = commonKeys(signal, { undo: press(undo), redo: press(redo), hint: press(hint), pause: press(pause), light: press(lever) });
  shortcuts(signal, { s: press(reshuffle), f: press(free), g: press(plain), t: press(turn), z: press(zoom), Escape: () => player.present({}) });

  const share = button(t("Share this deal"), async () => {
    const options = await live.ask("link");
    if (options) await shareLink("mahjong", options);
  }, { icon: "link", tone: "quiet" });
  const panel = [standing(player, signal), deeds.element, puzzleNotice(player), player.note, lamp, peeking(player, lever, solver.buttons), share];
  fill(root, table(live, signal, { stage: top.element, panel, help: { rules, keys: [...common, ...keys] } }));

  const pauseIfHidden = () => document.hidden && player.pause(true);
  // A page that is being left is hidden too, but its timer never runs, so a reload does not pause.
  document.addEventListener("visibilitychange", () => setTimeout(() => signal.aborted || pauseIfHidden(), 100), { signal });
  pauseIfHidden();
}

/**
 * All that looks at hidden faces, under one warning.
 * @param {Player} player
 * @param {HTMLElement[]} tools
 */
function peeking(player, ...tools) {
  const price = h("p", { class: "small muted" });
  const section = h("fieldset", { class: "stack peeking" }, h("legend", {}, t("Peek at the hidden tiles")), price, tools);
  player.watch(() => {
    const { unranked } = player.view;
    section.disabled = player.paused;
    price.hidden = player.view.won;
    write(price, unranked ? t("This game sets no best time: %s.", unranked) : t("These see what you cannot. Once you use one, this game sets no best time."));
  });
  return section;
}
