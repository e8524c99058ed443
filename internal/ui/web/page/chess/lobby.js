// The choices for a new game, the rules, and the games to continue.

import { listGames, startGame, useTool } from "../shell/api.js";
import { button, choice, field, toggle } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { base64, chooseFile } from "../shell/files.js";
import { reason } from "../shell/messages.js";
import { savesList } from "../shell/saves.js";
import { recall, remember } from "../shell/settings.js";
import { help } from "./help.js";

/** The clock is minutes and seconds, as in "5+3"; or "none", or "other" for the two numbers. */
const defaults = { opponent: "computer", level: 2, colour: "white", clock: "none", minutes: 20, increment: 5, start: "standard" };

/** @typedef {typeof defaults} Choices */

export const lastChoices = () => recall("chess", { ...defaults });

/** @param {HTMLElement} root */
export async function lobby(root) {
  const saves = h("section", { class: "stack" });
  const refresh = async () => {
    const games = (await listGames()).filter(({ game, over }) => game === "chess" && !over);
    fill(saves, games.length > 0 && [h("h2", {}, "Continue"), savesList(games, refresh)]);
  };
  const [levels] = await Promise.all([useTool("chess", "levels"), refresh()]);
  fill(root, h("div", { class: "sheet chess-lobby" },
    h("header", {}, h("h1", {}, "Chess"), h("p", {}, "Play the computer or a friend, then see which move decided it.")),
    h("div", { class: "columns" },
      form(levels),
      h("section", { class: "card rules" },
        h("img", { src: "art/chess/cover.svg", alt: "" }),
        h("div", { class: "stack small" }, h("h2", {}, "How to play"), help.rules.slice(0, 3).map((rule) => h("p", {}, rule))))),
    saves));
}

/** @param {{level: number, name: string}[]} levels */
function form(levels) {
  const chosen = lastChoices();
  const choose = (/** @type {Partial<Choices>} */ changes) => {
    remember("chess", Object.assign(chosen, changes));
    update();
  };
  const strength = choice("Level", levels.map(({ level }) => [level, String(level)]), chosen.level, (level) => choose({ level }));
  const colour = choice("Your colour", [["white", "White"], ["random", "Either"], ["black", "Black"]], chosen.colour, (colour) => choose({ colour }));
  const minutes = h("input", { type: "number", min: 0.25, max: 1440, step: "any", required: true, value: chosen.minutes });
  const increment = h("input", { type: "number", min: 0, max: 3600, required: true, value: chosen.increment });
  const otherClock = h("fieldset", { class: "pair", onchange: () => choose({ minutes: Number(minutes.value), increment: Number(increment.value) }) },
    field("Minutes each", minutes), field("Seconds a move adds", increment));
  const number = h("input", { type: "number", min: 0, max: 959, placeholder: "Any" });
  const shuffled = h("fieldset", {}, field("Position, from 0 to 959", number));
  const text = h("textarea", { rows: 4, spellcheck: "false", required: true, placeholder: "1. e4 e5 2. Nf3 …" });
  let chess960 = false;
  const pasted = h("fieldset", { class: "stack" }, field("A position, or a game to go through or play on", text),
    h("div", { class: "row spread" }, button("Open a file", openFile, { icon: "upload" }), toggle("Chess960 castling", false, (on) => (chess960 = on))));
  const refusal = h("p", { class: "notice bad", role: "alert" });

  function update() {
    const computer = chosen.opponent === "computer";
    /** @type {[HTMLFieldSetElement, boolean][]} */
    const parts = [[strength, computer], [colour, computer], [otherClock, chosen.clock === "other"], [shuffled, chosen.start === "960"], [pasted, chosen.start === "text"]];
    for (const [part, shown] of parts) part.hidden = part.disabled = !shown;
    fill(strength.children[0], `Level: ${levels.find(({ level }) => level === chosen.level)?.name ?? ""}`);
    fill(refusal);
  }

  /** @type {(source: object, place?: string) => Promise<unknown>} */
  const begin = (source, place = "") =>
    startGame("chess", { ...opposition(chosen), ...source }).catch((error) => fill(refusal, place ? `${place}${error.message}` : reason(error)));

  async function openFile() {
    const file = await chooseFile();
    // Only the first game is read, so the head of a large collection is enough.
    if (file) await begin({ chess960, file: await base64(file.slice(0, 8 << 20)) }, `${file.name}: `);
  }

  async function submit(/** @type {SubmitEvent} */ event) {
    event.preventDefault();
    if (chosen.start === "text") await begin({ chess960, file: await base64(new Blob([text.value])) });
    else if (chosen.start === "960") await begin({ chess960: true, number: number.value ? number.valueAsNumber : undefined });
    else await begin({});
  }

  update();
  return h("form", { class: "card stack", "aria-label": "New game", onsubmit: submit },
    choice("Opponent", [["computer", "The computer"], ["friend", "A friend here"]], chosen.opponent, (opponent) => choose({ opponent })),
    strength, colour,
    choice("Clock: minutes, and seconds a move adds", [["none", "None"], ["1+0", "1+0"], ["3+2", "3+2"], ["5+3", "5+3"], ["10+5", "10+5"], ["other", "Other"]],
      chosen.clock, (clock) => choose({ clock })),
    otherClock,
    choice("Start", [["standard", "Standard"], ["960", "Chess960"], ["text", "FEN or PGN"]], chosen.start, (start) => choose({ start })),
    shuffled, pasted, refusal,
    h("button", { class: "button primary start" }, "Play"));
}

/**
 * The options that say who plays, and with how much time.
 * @param {Choices} chosen
 */
function opposition({ opponent, level, colour, clock, minutes, increment }) {
  if (clock !== "other") [minutes, increment] = clock === "none" ? [0, 0] : clock.split("+").map(Number);
  return { seconds: Math.round(60 * minutes), increment, ...(opponent === "computer" && { level, colour }) };
}
