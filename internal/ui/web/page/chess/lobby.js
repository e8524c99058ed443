// The choices for a new game, the rules, and the games to continue.

import { openCollection } from "../collection/open.js";
import { listGames, startGame, useTool } from "../shell/api.js";
import { button, choice, field, toggle } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { base64, chooseFile } from "../shell/files.js";
import { icon } from "../shell/icons.js";
import { reason } from "../shell/messages.js";
import { savesList } from "../shell/saves.js";
import { remember } from "../shell/settings.js";
import { t } from "../shell/words.js";
import { beginFrom } from "./begin.js";
import { rules } from "./help.js";
import { clockFields, computerFields, lastChoices, opposition } from "./opponent.js";

/** @import { Choose } from "./opponent.js" */
/** @import { Level } from "./protocol.js" */

/** More than one game can take, so a longer file's head shows that it is a collection. */
const headBytes = 8 << 20;

/**
 * @param {HTMLElement} root
 * @param {string} [fen] a position to start from
 */
export async function lobby(root, fen) {
  const saves = h("section", { class: "stack" });
  const refresh = async () => {
    const games = (await listGames()).filter(({ game, over }) => game === "chess" && !over);
    fill(saves, games.length > 0 && [h("h2", {}, t("Continue")), savesList(games, refresh)]);
  };
  const [levels] = await Promise.all([useTool("chess", "levels"), refresh()]);
  fill(root, h("div", { class: "sheet chess-lobby" },
    h("header", {}, h("h1", {}, t("Chess")), h("p", {}, t("Play the computer or a friend, then see which move decided it.")),
      h("div", { class: "row" },
        h("a", { class: "button", href: "#/collection" }, icon("chart"), t("Your own games")),
        h("a", { class: "button", href: "#/chess/practice" }, icon("flag"), t("Practise endings")),
        h("a", { class: "button", href: "#/chess/setup" }, icon("rename"), t("Set up a position")))),
    h("div", { class: "columns" },
      form(levels, fen),
      h("section", { class: "card rules" },
        h("img", { src: "art/chess/cover.svg", alt: "" }),
        h("div", { class: "stack small" }, h("h2", {}, t("How to play")), rules.slice(0, 3).map((rule) => h("p", {}, rule))))),
    saves));
}

/**
 * @param {Level[]} levels
 * @param {string} [fen]
 */
function form(levels, fen) {
  const chosen = { ...lastChoices(), ...(fen && { start: "text" }) };
  /** @type {Choose} */
  const choose = (changes) => {
    remember("chess", Object.assign(chosen, changes));
    update();
  };
  const computer = computerFields(levels, useTool("chess", "suggest"), chosen, choose);
  const clock = clockFields(chosen, choose);
  const number = h("input", { type: "number", min: 0, max: 959, placeholder: t("number|Any") });
  const shuffled = h("fieldset", {}, field(t("Position, from 0 to 959"), number));
  const text = h("textarea", { rows: 4, spellcheck: "false", required: true, placeholder: "1. e4 e5 2. Nf3 …" }, fen);
  let chess960 = false;
  const pasted = h("fieldset", { class: "stack" }, field(t("A position to play from, or a game to open as it is"), text),
    h("div", { class: "row spread" }, button(t("Open a file"), openFile, { icon: "upload" }), toggle(t("Chess960 castling"), false, (on) => (chess960 = on))));
  const refusal = h("p", { class: "notice bad", role: "alert" });

  function update() {
    /** @type {[HTMLFieldSetElement, boolean][]} */
    const parts = [[computer, chosen.opponent === "computer"], [clock.other, chosen.clock === "other"], [shuffled, chosen.start === "960"], [pasted, chosen.start === "text"]];
    for (const [part, shown] of parts) part.hidden = part.disabled = !shown;
    fill(refusal);
  }

  /** @param {File} file */
  async function open(file) {
    const begun = await beginFrom({ chess960, file: await base64(file.slice(0, headBytes)) }, opposition(chosen));
    if (!begun) await openCollection(file);
  }

  async function openFile() {
    const file = await chooseFile();
    if (file) await open(file).catch((error) => fill(refusal, `${file.name}: ${error.message}`));
  }

  function begin() {
    if (chosen.start === "text") return open(new File([text.value], t("Pasted games")));
    const array = chosen.start === "960" && { chess960: true, number: number.value ? number.valueAsNumber : undefined };
    return startGame("chess", { ...opposition(chosen), ...array });
  }

  const play = h("button", { class: "button primary start" }, t("Play"));
  async function submit(/** @type {SubmitEvent} */ event) {
    event.preventDefault();
    if (play.ariaBusy) return;
    play.ariaBusy = "true";
    await begin().catch((error) => fill(refusal, reason(error)));
    play.ariaBusy = null;
  }

  update();
  return h("form", { class: "card stack", "aria-label": t("New game"), onsubmit: submit },
    choice(t("Opponent"), [["computer", t("The computer")], ["friend", t("A friend here")]], chosen.opponent, (opponent) => choose({ opponent })),
    computer, clock.row, clock.other,
    choice(t("position|Start"), [["standard", t("Standard")], ["960", "Chess960"], ["text", t("FEN or PGN")]], chosen.start, (start) => choose({ start })),
    shuffled, pasted, refusal, play);
}
