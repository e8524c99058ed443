// The table top: the board, the ways to see it larger, and the cards that lie on it.

import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { recall, remember } from "../shell/settings.js";
import { t } from "../shell/words.js";
import { reshuffle, undo } from "./actions.js";
import { usePlainTiles } from "./drawing.js";
import { showReview } from "./review.js";
import { victory } from "./victory.js";

/** @import { IconName } from "../shell/icons.js" */
/** @import { Player } from "./player.js" */

/**
 * @param {Player} player
 * @param {HTMLElement} pilot
 * @param {HTMLElement} showing the controls of a solution that is being played out
 */
export function felt(player, pilot, showing) {
  const { board } = player;
  const pane = h("div", { class: "pane" }, board.element);
  const centre = h("div", { class: "centre" });
  const controls = {
    free: setting(t("Free tiles"), "eye", (on) => board.element.classList.toggle("shaded", on)),
    plain: setting(t("Large marks"), "large", usePlainTiles),
    turn: setting(t("board|Turn"), "turn", (on) => board.turn(on)),
    zoom: setting(t("Zoom"), "zoom", (on) => {
      pane.classList.toggle("zoomed", on);
      requestAnimationFrame(() => pane.scrollTo((pane.scrollWidth - pane.clientWidth) / 2, (pane.scrollHeight - pane.clientHeight) / 2));
    }),
  };
  const resume = button(t("Resume"), () => player.pause(false), { icon: "play", tone: "primary" });
  const paused = h("div", { class: "card stack pause", hidden: true }, h("h2", {}, t("Paused")), resume);
  const review = button(t("Peek and review"), () => showReview(player), { tone: "primary" });
  const back = button(t("Undo"), () => undo(player));
  const stuck = h("div", { class: "card row stuck", hidden: true }, h("h2", {}, t("No moves left")),
    h("div", { class: "row fill" }, review, back, button(t("Reshuffle"), () => reshuffle(player))));
  const element = h("div", { class: "felt" }, pane, centre, stuck, showing, h("div", { class: "row sights" }, Object.values(controls), pilot));

  player.live.watch((_, fresh) => {
    if (!fresh) return;
    fill(centre, paused, player.view.won && victory(player));
    requestAnimationFrame(() => centre.querySelector(/** @type {"button"} */ (".victory .primary"))?.focus({ preventScroll: true }));
  });
  player.watch(() => {
    // Undo costs nothing, so it is what a stray Enter may press.
    showCard(paused, player.paused, resume, board);
    showCard(stuck, player.view.stuck && !player.paused && !player.studying, back, board);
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

/**
 * Shows or hides a card, and moves the focus between its button and the board.
 * @param {HTMLElement} card
 * @param {boolean} shown
 * @param {HTMLElement} control
 * @param {Player["board"]} board
 */
function showCard(card, shown, control, board) {
  if (card.hidden === !shown) return;
  const held = card.contains(document.activeElement);
  card.hidden = !shown;
  if (shown) control.focus({ preventScroll: true });
  else if (held) board.focus();
}
