// The lobby's reasons to come back: the deal of the day, puzzles, and the player's record.

import { gameHash, startGame, useTool } from "../shell/api.js";
import { button, figures } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { reason } from "../shell/messages.js";
import { language, number, t } from "../shell/words.js";
import { layoutPicture } from "./drawing.js";

/** @import { Statistics } from "./protocol.js" */

/** The date where the player is, as 2027-01-31. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export async function occasions() {
  const daily = today();
  const { layout, game } = await useTool("mahjong", "daily", daily);
  const date = new Date().toLocaleDateString(language, { day: "numeric", month: "long" });
  return h("div", { class: "occasions" },
    h("section", { class: "card occasion" }, h("h2", {}, t("Deal of the day")),
      h("p", { class: "small muted" }, game ? game.status : t("%s, for %s. Everyone gets the same tiles.", layout.title, date)),
      game
        ? h("a", { class: "button", href: gameHash("mahjong", game.id) }, game.over ? t("See today's game") : t("Continue today's game"))
        : button(t("Play today's deal"), () => startGame("mahjong", { daily }), { icon: "play" }),
      layoutPicture(layout.arrangement)),
    h("section", { class: "card occasion" }, h("h2", {}, t("Mahjong puzzles")),
      h("p", { class: "small muted" }, t("A late position in which only one pair wins")),
      button(t("Solve a puzzle"), () => startGame("mahjong", { puzzle: true }), { icon: "hint" })));
}

/**
 * The figures fill in as the saved games are counted.
 * @param {AbortSignal} signal
 */
export function statistics(signal) {
  const section = h("section", { class: "stack statistics" });
  const count = async () => {
    for (let pending = true; pending;) {
      const record = await useTool("mahjong", "statistics", undefined, signal);
      pending = record.pending > 0;
      if (record.games > 0) fill(section, h("h2", {}, t("Your record")), describe(record));
    }
  };
  count().catch((error) => signal.aborted || fill(section, h("p", { class: "notice warn" }, reason(error))));
  return section;
}

/** @param {Statistics} record */
function describe({ games, wins, streak, bestStreak, blunders }) {
  /** @type {(part: number, whole: number) => string} */
  const share = (part, whole) => (whole ? `${part} (${number(part / whole, { style: "percent" })})` : "–");
  return [
    figures({
      [t("record|Games")]: games, [t("record|Wins")]: share(wins, games), [t("Wins in a row")]: streak, [t("Longest run")]: bestStreak,
      [t("Losses by blunder")]: share(blunders, games - wins),
    }),
    h("p", { class: "small muted" }, t("A deal counts once: as won, or as lost when it first runs out of moves. It does not count if you peeked or reshuffled before that.")),
  ];
}
