// The choices for a new game, the rules, and the games to continue.

import { bestTimes, listGames, startGame, useTool } from "../shell/api.js";
import { button, choice, field, toggle } from "../shell/controls.js";
import { confirmed } from "../shell/dialogs.js";
import { fill, h, set } from "../shell/dom.js";
import { reason } from "../shell/messages.js";
import { savesList } from "../shell/saves.js";
import { recall, remember } from "../shell/settings.js";
import { t } from "../shell/words.js";
import { rules } from "./help.js";
import { keyOf, LayoutPicker } from "./layouts.js";
import { occasions, statistics } from "./occasions.js";
import { timesList } from "./times.js";
import { Draft } from "./workshop/draft.js";

/** @import { Best } from "../shell/protocol.js" */
/** @import { Preview } from "./protocol.js" */

const defaults = { layout: "turtle", difficulty: "any", winnable: true };

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function lobby(root, signal) {
  const saves = h("section", { class: "stack" });
  const refresh = async () => {
    const games = (await listGames()).filter(({ game, over }) => game === "mahjong" && !over);
    fill(saves, games.length > 0 && [h("h2", {}, t("Continue")), savesList(games, refresh)]);
  };
  // A damaged file of best times must not keep anyone from playing.
  const trouble = h("p", { class: "notice warn" });
  const times = bestTimes().catch((error) => (fill(trouble, reason(error)), {}));
  const [layouts, best, offers] = await Promise.all([useTool("mahjong", "layouts"), times, occasions(), refresh()]);
  fill(root, h("div", { class: "sheet mahjong-lobby" },
    h("header", {}, h("h1", {}, t("Mahjong")), h("p", {}, t("Clear the tiles in pairs. If you get stuck, see which move did it.")), trouble),
    offers, await form(layouts, best), saves, statistics(signal),
    h("section", { class: "stack" }, h("h2", {}, t("How to play")), h("div", { class: "rules small" }, rules.map((rule) => h("p", {}, rule))))));
}

/**
 * @param {Preview[]} layouts
 * @param {Record<string, Best[]>} best
 */
async function form(layouts, best) {
  const chosen = recall("mahjong", defaults);
  const timesOf = (/** @type {Preview} */ { contest }) => best[`mahjong/${contest}`] ?? [];
  const choose = (/** @type {Partial<typeof defaults>} */ changes) => {
    remember("mahjong", Object.assign(chosen, changes));
    difficulty.disabled = !chosen.winnable;
    fill(refusal);
  };
  const bands = /** @type {[string, string][]} */ ([["any", t("deal|Any")], ["easy", t("deal|Easy")], ["medium", t("deal|Medium")], ["hard", t("deal|Hard")]]);
  const difficulty = choice(t("deal|Difficulty"), bands, chosen.difficulty, (difficulty) => choose({ difficulty }));
  const number = h("input", { type: "number", min: 0, max: Number.MAX_SAFE_INTEGER, placeholder: t("deal|Any") });
  const refusal = h("p", { class: "notice bad", role: "alert" });
  const [heading, times] = [h("div", { class: "row spread" }), h("div", { class: "stack" })];
  const picker = new LayoutPicker(layouts, timesOf, (preview) => {
    choose({ layout: keyOf(preview) });
    const wins = timesOf(preview);
    fill(heading, h("h2", {}, preview.title), layoutButtons(preview, picker));
    fill(times, h("h3", {}, t("Best times on this layout")), wins.length ? timesList(wins) : h("p", { class: "small muted" }, t("None yet.")));
  });
  await picker.show(chosen.layout);

  const play = set(button(t("Play"), async (event) => {
    event.preventDefault();
    if (!number.reportValidity()) return;
    fill(play, t("Dealing…"));
    const deal = number.value ? number.valueAsNumber : undefined;
    const options = { ...picker.chosen.options, deal, ...(chosen.winnable ? { difficulty: chosen.difficulty } : { unchecked: true }) };
    await startGame("mahjong", options).catch((error) => fill(refusal, reason(error)));
    fill(play, t("Play"));
  }), { type: "submit", class: "button primary start" });

  return h("form", { "aria-label": t("New game"), onsubmit: (event) => event.preventDefault() }, picker.element,
    h("div", { class: "card stack" }, heading, play, refusal, difficulty, field(t("Deal number"), number),
      toggle(t("Only deals that can be won"), chosen.winnable, (winnable) => choose({ winnable })), times));
}

/**
 * @param {Preview} preview
 * @param {LayoutPicker} picker
 */
function layoutButtons(preview, picker) {
  const { id, title } = preview;
  const edit = async () => {
    const draft = new Draft();
    const loss = t("The drawing that is in the workshop has not been saved, and will be lost.");
    if (draft.unsaved && !(await confirmed(t("Replace the drawing?"), loss, t("drawing|Replace")))) return;
    draft.open(preview);
    location.hash = "#/mahjong/workshop";
  };
  const forget = async () => {
    if (!id || !(await confirmed(t("Delete this layout?"), t("%s leaves your layouts. Its saved games and best times stay.", title), t("Delete")))) return;
    await useTool("mahjong", "forget", id);
    await picker.show("turtle");
  };
  const look = /** @type {const} */ ({ bare: true, tone: "quiet" });
  return h("div", {}, button(t("Edit %s in the workshop", title), edit, { ...look, icon: "rename" }),
    Boolean(id) && button(t("Delete %s", title), forget, { ...look, icon: "delete" }));
}
