// The table top: the board, the ways to see it larger, and the cards that lie on it.

import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { recall, remember } from "../shell/settings.js";
import { reshuffle, undo } from "./actions.js";
import { showReview } from "./review.js";
import { victory } from "./victory.js";

/** @import { IconName } from "../shell/icons.js" */
/** @import { Player } from "./player.js" */

/**
 * @param {Player} player
 * @param {HTMLElement} pilot
 */
export function felt(player, pilot) {
  const { board } = player;
  const pane = h("div", { class: "pane" }, board.element);
  const centre = h("div", { class: "centre" });
  const controls = {
    free: setting("Free tiles", "eye", (on) => board.element.classList.toggle("shaded", on)),
    turn: setting("Turn", "turn", (on) => board.turn(on)),
    zoom: setting("Zoom", "zoom", (on) => {
      pane.classList.toggle("zoomed", on);
      requestAnimationFrame(() => pane.scrollTo((pane.scrollWidth - pane.clientWidth) / 2, (pane.scrollHeight - pane.clientHeight) / 2));
    }),
  };
  const paused = h("div", { class: "card stack pause" }, h("h2", {}, "Paused"),
    button("Resume", () => player.pause(false), { icon: "play", tone: "primary" }));
  const stuck = h("div", { class: "card row stuck" }, h("h2", {}, "No moves left"),
    h("div", { class: "row fill" },
      button("Peek and review", () => showReview(player), { tone: "primary" }),
      button("Undo", () => undo(player)),
      button("Reshuffle", () => reshuffle(player))));
  const element = h("div", { class: "felt" }, pane, centre, stuck, h("div", { class: "row sights" }, Object.values(controls), pilot));

  player.live.watch((_, fresh) => fresh && fill(centre, paused, player.view.won && victory(player)));
  player.watch(() => {
    paused.hidden = !player.paused;
    stuck.hidden = !player.view.stuck || player.paused || player.studying;
    element.classList.toggle("cleared", player.view.won);
  });
  return { controls, element };
}

/**
 * A button that stays down, and is remembered under its icon's name.
 * @param {string} label
 * @param {IconName} icon
 * @param {(on: boolean) => unknown} apply
 */
function setting(label, icon, apply) {
  const name = `mahjong.${icon}`;
  let on = recall(name, false);
  const show = () => {
    control.ariaPressed = String(on);
    apply(on);
  };
  const control = button(label, () => {
    remember(name, (on = !on));
    show();
  }, { icon });
  show();
  return control;
}
