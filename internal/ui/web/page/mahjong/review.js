// The review of a game that is not won: the board as it was before the move that lost it.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { smallTile } from "./drawing.js";
import { remedies } from "./light.js";
import { backButton } from "./locks.js";
import { marking } from "./player.js";

/** @import { Player } from "./player.js" */
/** @import { Choice, Turn } from "./protocol.js" */

/** @type {Record<string, string>} */
const headings = { winnable: t("So far, so good"), "bad-deal": t("A bad deal"), "bad-luck": t("Bad luck"), blunder: t("A blunder") };

/** @param {Player} player */
export async function showReview(player) {
  const review = await player.peek("review", t("Looking back over the game…"));
  if (!review) return;
  presentReview(player, review);
  player.note.focus();
}

/**
 * @param {Player} player
 * @param {import("./protocol.js").Review} review
 */
function presentReview(player, { outcome, text, turn }) {
  const note = [h("h2", {}, headings[outcome]), h("p", {}, text)];
  if (!turn) return player.present({ note: [...note, outcome === "bad-deal" && remedies(player, null)] });
  player.present({
    tiles: turn.tiles,
    marks: [...marking(turn.played.move, "losing"), ...marking(turn.instead.move, "better")],
    note: [
      ...note,
      h("p", { class: "muted small" }, t("The board is shown before move %d. The odds go by the faces in sight then.", turn.step)),
      odds(turn, turn.played, t("pair|Played")), odds(turn, turn.instead, t("pair|Instead")),
      remedies(player, turn.played.move), backButton(player),
    ],
  });
}

/**
 * @param {Turn} turn
 * @param {Choice} choice
 * @param {string} label
 */
function odds(turn, choice, label) {
  const played = choice === turn.played;
  return h("div", { class: `beside odds ${played ? "losing" : "better"}` },
    smallTile(turn.tiles[choice.move[0]], played ? "cross" : "tick"),
    h("span", {}, label, h("span", { class: "unseen" }, " ", t("They are tiles %d and %d.", ...choice.move))),
    h("progress", { value: choice.win, "aria-hidden": true }),
    h("strong", { class: "figure" }, `${Math.round(100 * choice.win)}%`));
}
