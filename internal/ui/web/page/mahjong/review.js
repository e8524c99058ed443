// The review of a game that is not won: the board as it was before the move that lost it.

import { h } from "../shell/dom.js";
import { smallTile } from "./drawing.js";
import { remedies } from "./light.js";
import { backButton } from "./locks.js";
import { marking } from "./player.js";

/** @import { Player } from "./player.js" */
/** @import { Choice, Review, Turn } from "./types.js" */

/** @type {Record<string, string>} */
const headings = { winnable: "So far, so good", "bad-deal": "A bad deal", "bad-luck": "Bad luck", blunder: "A blunder" };

/** @param {Player} player */
export async function showReview(player) {
  /** @type {Review | null} */
  const review = await player.peek("review", "Looking back over the game…");
  if (!review) return;
  const { outcome, text, turn } = review;
  const note = [h("h2", {}, headings[outcome]), h("p", {}, text)];
  if (!turn) return player.present({ note: [...note, outcome === "bad-deal" && remedies(player, null)] });
  player.present({
    tiles: turn.tiles,
    marks: [...marking(turn.played.move, "losing"), ...marking(turn.instead.move, "better")],
    note: [
      ...note,
      h("p", { class: "muted small" }, `The board is shown before move ${turn.step}. The odds go by the faces in sight then.`),
      odds(turn, turn.played, "Played"), odds(turn, turn.instead, "Instead"),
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
    h("span", {}, label, h("span", { class: "unseen" }, ` tiles ${choice.move.join(" and ")}`)),
    h("progress", { value: choice.win, "aria-hidden": true }),
    h("strong", { class: "figure" }, `${Math.round(100 * choice.win)}%`));
}
