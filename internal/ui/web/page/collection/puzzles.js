// The player's own errors as puzzles, each brought back until it is known.

import { loadSprite, useTool } from "../shell/api.js";
import { button, figures } from "../shell/controls.js";
import { fill, h, set } from "../shell/dom.js";
import { language, number, t } from "../shell/words.js";

/** @import { Frame, Practice, Puzzle } from "./protocol.js" */
/** @import { Context, Tab } from "./screen.js" */

/** How long a move stands before it is answered, or taken back. */
const pauseMs = 600;

/**
 * @param {Context} context
 * @returns {Tab}
 */
export function practice({ place, signal }) {
  const [counts, stage] = [h("div"), h("div", { class: "practice" })];
  /** @type {AbortController | undefined} ends the puzzle on the board */
  let current;

  async function refresh(asking = signal) {
    const found = await useTool("collection", "puzzle", place.name, asking);
    fill(counts, figures({ [t("puzzles|Due")]: number(found.due), [t("puzzles|Later")]: number(found.later), [t("puzzles|Known")]: number(found.known) }));
    if (current) return;
    if (!found.puzzle) return void fill(stage, h("div", { class: "stack" }, counts, h("p", { class: "notice", tabindex: -1, "data-focus": true }, whyNone(found))));
    current = new AbortController();
    const { fen } = found.puzzle;
    fill(stage, await puzzleParts(found.puzzle, AbortSignal.any([signal, current.signal]), {
      async grade(solved) {
        const comesBack = await useTool("collection", "grade", { name: place.name, fen, solved });
        await refresh();
        return comesBack;
      },
      next() {
        current?.abort();
        current = undefined;
        return refresh();
      },
      counts,
    }));
  }

  return { element: stage, refresh };
}

/** @param {Practice} found */
function whyNone({ nextDue, known }) {
  if (nextDue) return t("Nothing is due. The next puzzle comes back on %s.", new Date(nextDue).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }));
  return known > 0 ? t("You know every puzzle so far.") : t("Puzzles come from reviewed games, wherever you missed or allowed the one good move.");
}

/**
 * The board and its panel. Only the first attempt is graded.
 * @param {Puzzle} puzzle
 * @param {AbortSignal} signal
 * @param {{grade: (solved: boolean) => Promise<string>, next: () => Promise<void>, counts: HTMLElement}} around
 */
async function puzzleParts(puzzle, signal, { grade, next, counts }) {
  const [{ miniboard }] = await Promise.all([import("../chess/miniboard.js"), loadSprite("chess")]);
  const board = miniboard(puzzle.steps[0].frame, puzzle.steps[0].frame.turn, signal, tryMove);
  const verdict = h("p", { class: "notice", role: "status" });
  const controls = h("div", { class: "row" }, button(t("Show the answer"), () => finish(false)));
  let [at, over] = [0, false];
  /** @type {Promise<string> | undefined} */
  let graded;

  const say = (/** @type {string} */ tone, /** @type {string} */ text) => fill(set(verdict, { class: `notice ${tone}` }), text);
  const offer = () => over || board.show(puzzle.steps[at].frame, puzzle.steps[at].legal);

  /** @param {Frame} frame */
  async function tryMove(frame) {
    const { legal, right } = puzzle.steps[at];
    board.show(frame, undefined);
    if (frame.move?.san !== legal[right].move?.san) {
      say("bad", t("%s is not it. Try again.", frame.move?.san ?? ""));
      graded ??= grade(false);
    } else if (at === puzzle.steps.length - 1) {
      return finish(true);
    } else {
      at++;
      say("good", t("That is right. Go on."));
    }
    setTimeout(offer, pauseMs);
  }

  /** @param {boolean} found */
  async function finish(found) {
    over = true;
    const answers = puzzle.steps.map(({ legal, right }) => legal[right]);
    const line = answers.flatMap((answer, i) => [i > 0 && puzzle.steps[i].frame.move?.san, answer.move?.san]).filter(Boolean).join(" ");
    board.show(answers[at], undefined);
    const onward = button(t("Next puzzle"), next, { tone: "primary" });
    const comesBack = await (graded ??= grade(found));
    say(found ? "good" : "", [found ? t("Solved: %s.", line) : t("The answer is %s.", line), puzzle.story, comesBack].join(" "));
    fill(controls, onward);
    onward.focus();
  }

  offer();
  return [board.element, h("section", { class: "card stack" },
    h("h2", { tabindex: -1, "data-focus": true }, puzzle.task), verdict, controls, h("p", { class: "muted small" }, puzzle.game), counts)];
}
