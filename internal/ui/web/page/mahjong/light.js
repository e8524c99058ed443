// The "still winnable" light, and the way back when it goes out.

import { button, toggle } from "../shell/controls.js";
import { fill, h, set } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { reason } from "../shell/messages.js";
import { recall, remember } from "../shell/settings.js";
import { t } from "../shell/words.js";
import { showLocks } from "./locks.js";
import { marking } from "./player.js";

/** @import { Player } from "./player.js" */
/** @import { Move } from "./board.js" */
/** @import { Verdict } from "./protocol.js" */

/**
 * The pilot repeats the light beside the tiles, since on a phone the panel may be out of sight.
 * @param {Player} player
 */
export function light(player) {
  // A new game starts without it, since turning it on has a price.
  player.lit = player.view.peeked && recall("mahjong.light", false);
  let shown = "";
  const lamp = h("div", { class: "light", role: "status" });
  const pilot = h("span", { class: "pilot", "aria-hidden": true });

  /** @param {Verdict} verdict */
  const draw = ({ winnable, text, losing }) => {
    if (text === shown) return;
    shown = text;
    const [tone, title] = winnable ? ["good", t("Still winnable")] : ["bad", t("No longer winnable")];
    const bulb = () => h("span", { class: "bulb" }, icon(winnable ? "tick" : "cross"));
    fill(set(pilot, { class: `pilot ${tone}`, title }), bulb());
    fill(lamp, h("div", { class: `notice stack lamp ${tone}` },
      h("p", { class: "beside" }, bulb(), h("strong", {}, title)),
      !winnable && [h("p", {}, text), remedies(player, losing)]));
  };
  const clear = (text = "") => {
    shown = "";
    fill(pilot);
    fill(lamp, text && h("p", { class: "notice warn" }, text));
  };
  const check = async () => {
    if (!player.lit || player.view.won) return clear();
    const verdict = await player.peek("winnable").catch((error) => (clear(player.lit ? reason(error) : ""), null));
    if (verdict && player.lit) draw(verdict);
  };

  player.live.watch((_, fresh) => fresh && check());
  const lever = toggle(t("“Still winnable” light"), player.lit, (now) => {
    remember("mahjong.light", (player.lit = now));
    return check();
  });
  return { lever, lamp, pilot };
}

/**
 * The buttons for a lost game.
 * @param {Player} player
 * @param {Move | null} losing
 */
export function remedies(player, losing) {
  return h("div", { class: "row fill" },
    losing && button(t("Rewind to it"), () => rewind(player, losing), { icon: "undo", tone: "primary" }),
    button(t("Show the lock"), () => showLocks(player), { icon: "lock" }));
}

/**
 * @param {Player} player
 * @param {Move} losing
 */
async function rewind(player, losing) {
  if (!(await player.do("rewind", t("Rewound to the losing move")))) return;
  player.present({
    marks: marking(losing, "losing"), tone: "warn",
    note: [h("p", {}, t("The crossed pair is the one that lost. Another move still wins."),
      h("span", { class: "unseen" }, " ", t("Avoid pairing tiles %d and %d.", ...losing)))],
  });
  player.board.focus();
}
