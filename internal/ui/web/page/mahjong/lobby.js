// The choices for a new game, the rules, and the games to continue.

import { bestTimes, listGames, startGame, useTool } from "../shell/api.js";
import { choice, field, toggle } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { reason } from "../shell/messages.js";
import { savesList } from "../shell/saves.js";
import { recall, remember } from "../shell/settings.js";
import { help } from "./help.js";
import { layoutPicker } from "./layouts.js";
import { timesList } from "./times.js";

/** @import { BestTime } from "../shell/api.js" */
/** @import { Source } from "./layouts.js" */
/** @import { Preview } from "./types.js" */

const defaults = { layout: "turtle", difficulty: "any", winnable: true };

/** @param {HTMLElement} root */
export async function lobby(root) {
  const saves = h("section", { class: "stack" });
  const refresh = async () => {
    const games = (await listGames()).filter(({ game, over }) => game === "mahjong" && !over);
    fill(saves, games.length > 0 && [h("h2", {}, "Continue"), savesList(games, refresh)]);
  };
  // A damaged file of best times must not keep anyone from playing.
  const trouble = h("p", { class: "notice warn" });
  const times = bestTimes().catch((error) => (fill(trouble, reason(error)), {}));
  const [layouts, best] = await Promise.all([useTool("mahjong", "layouts"), times, refresh()]);
  fill(root, h("div", { class: "sheet mahjong-lobby" },
    h("header", {}, h("h1", {}, "Mahjong"), h("p", {}, "Clear the tiles in pairs. If you get stuck, see which move did it."), trouble),
    form(layouts, best), saves,
    h("section", { class: "stack" }, h("h2", {}, "How to play"), h("div", { class: "rules small" }, help.rules.map((rule) => h("p", {}, rule))))));
}

/**
 * @param {Preview[]} layouts
 * @param {Record<string, BestTime[]>} best
 */
function form(layouts, best) {
  const chosen = recall("mahjong", defaults);
  /** @type {Source} */
  let source;
  const timesOf = (/** @type {Preview} */ { contest }) => best[`mahjong/${contest}`] ?? [];
  const choose = (/** @type {Partial<typeof defaults>} */ changes) => {
    remember("mahjong", Object.assign(chosen, changes));
    difficulty.disabled = !chosen.winnable;
    fill(refusal);
  };
  const difficulty = choice("Difficulty", [["any", "Any"], ["easy", "Easy"], ["medium", "Medium"], ["hard", "Hard"]],
    chosen.difficulty, (difficulty) => choose({ difficulty }));
  const number = h("input", { type: "number", min: 0, max: Number.MAX_SAFE_INTEGER, placeholder: "Any" });
  const refusal = h("p", { class: "notice bad", role: "alert" });
  const play = h("button", { class: "button primary start" }, "Play");
  const times = h("div", { class: "stack" });
  const picker = layoutPicker(layouts, chosen.layout, timesOf, (preview, next) => {
    source = next;
    choose(source.file ? {} : { layout: source.layout });
    const wins = timesOf(preview);
    fill(times, h("h3", {}, `Best times on ${preview.title}`), wins.length ? timesList(wins) : h("p", { class: "small muted" }, "None yet."));
  });

  async function submit(/** @type {SubmitEvent} */ event) {
    event.preventDefault();
    fill(play, "Dealing…").disabled = true;
    const deal = number.value ? number.valueAsNumber : undefined;
    const options = { ...source, deal, ...(chosen.winnable ? { difficulty: chosen.difficulty } : { unchecked: true }) };
    await startGame("mahjong", options).catch((error) => fill(refusal, reason(error)));
    fill(play, "Play").disabled = false;
  }

  return h("form", { "aria-label": "New game", onsubmit: submit }, picker,
    h("div", { class: "card stack" }, difficulty, field("Deal number", number),
      toggle("Only deals that can be won", chosen.winnable, (winnable) => choose({ winnable })), refusal, play, times));
}
