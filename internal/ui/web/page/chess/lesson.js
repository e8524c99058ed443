// One error of a reviewed game: what it cost, and another try at it.

import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { arrowFor } from "./arrows.js";
import { playOn } from "./begin.js";
import { sideNames } from "./names.js";
import { present, say } from "./standing.js";

/** @import { Board } from "./board.js" */
/** @import { Colour } from "./names.js" */
/** @import { Line, Move, Verdict } from "./protocol.js" */
/** @import { Viewer } from "./viewer.js" */

/**
 * The ply of the next error of some kind, going round to the first; 0 if there is none.
 * @param {Viewer} viewer
 * @param {(judgement: string, colour?: Colour) => boolean} wanted
 */
export function nextError({ review, frames, ply, retrying }, wanted) {
  const plies = review?.verdicts?.flatMap(({ judgement }, i) => (judgement && wanted(judgement, frames[i].move?.colour) ? [i] : [])) ?? [];
  return plies.find((i) => i > (retrying || ply)) ?? plies[0] ?? 0;
}

/**
 * @param {Viewer} viewer
 * @param {Board} board
 */
export function lesson(viewer, board) {
  const notice = h("div", { class: "notice", role: "status" });
  /** The ply whose better move has been asked for. It is kept back until then, so that trying again is a test. */
  let revealed = 0;

  const retry = (/** @type {() => number} */ mistake) => button(t("Try again"), () => {
    const ply = mistake();
    revealed = 0;
    viewer.go(ply - 1);
    viewer.set({ retrying: ply });
    present(notice);
  }, { icon: "again" });
  const inQuestion = () => viewer.retrying || viewer.ply;
  const reveal = () => button(t("Show the best"), () => {
    revealed = inQuestion();
    viewer.go(revealed);
    viewer.set({});
  });
  const onward = () => button(t("Play on from here"), () => playOn(viewer));
  const next = () => {
    const ply = nextError(viewer, () => true);
    return ply !== inQuestion() && button(t("Next error"), () => viewer.go(ply), { icon: "next", bare: true });
  };

  /** @type {(verdict: Verdict, better: Line) => void} */
  const explain = ({ blame, remedy, judgement }, better) => {
    const open = revealed === viewer.ply || viewer.analysing;
    say(notice, judgement === "blunder" ? "bad" : "warn", [blame, open && remedy].filter(Boolean).join(" "), retry(inQuestion), !open && reveal(), next());
    if (open) board.draw("lesson", [arrowFor(better.moves[0], "green")]);
  };

  const challenge = (/** @type {Move} */ move) => {
    say(notice, "", t("Find a better move for %s than %s.", sideNames[move.colour], move.san), reveal(), onward());
    board.draw("lesson", [arrowFor(move, "red")]);
  };

  const judge = async (/** @type {Move} */ move) => {
    say(notice, "", t("Weighing %s…", move.san));
    const attempt = await viewer.live.ask("try", viewer.path, { signal: viewer.signal });
    if (!attempt) return;
    if (attempt.good) say(notice, "good", attempt.words, onward(), next());
    else say(notice, "bad", attempt.words, retry(inQuestion), reveal());
    present(notice);
  };

  viewer.watch((moved) => {
    const { verdict, retrying, attempt, frames } = viewer;
    const played = retrying > 0 && frames[retrying].move;
    board.draw("lesson", []);
    if (attempt) return moved && judge(attempt.move);
    if (played) challenge(played);
    else if (verdict?.better) explain(verdict, verdict.better);
    else say(notice, "", "");
  });
  return notice;
}
