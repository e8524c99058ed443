// One error of a reviewed game: what it cost, and another try at it.

import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { arrowFor } from "./arrows.js";
import { capital, lineText, numbered } from "./names.js";
import { playOn, say } from "./standing.js";

/** @import { Board } from "./board.js" */
/** @import { Attempt, Colour, Line, Move, Verdict } from "./types.js" */
/** @import { Viewer } from "./viewer.js" */

/** How much of a line fits in a sentence. */
const quotedPlies = 4;

/** @param {Verdict} verdict */
const errorName = ({ judgement }) => (judgement === "inaccuracy" ? "an inaccuracy" : `a ${judgement}`);

/**
 * The ply of the next error of some kind, going round to the first; 0 if there is none.
 * @param {Viewer} viewer
 * @param {(judgement: string, colour?: Colour) => boolean} wanted
 */
export function nextError({ review, frames, ply, retrying }, wanted) {
  const plies = review?.verdicts.flatMap(({ judgement }, i) => (judgement && wanted(judgement, frames[i].move?.colour) ? [i] : [])) ?? [];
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

  const retry = (/** @type {number} */ ply) => {
    revealed = 0;
    viewer.go(ply - 1);
    viewer.set({ retrying: ply });
  };
  const reveal = (/** @type {number} */ ply) => button("Show the best", () => {
    revealed = ply;
    viewer.go(ply);
    viewer.set({});
  });
  const next = () => {
    const ply = nextError(viewer, () => true);
    return ply !== (viewer.retrying || viewer.ply) && button("Next error", () => viewer.go(ply), { icon: "next", bare: true });
  };

  /** @type {(verdict: Verdict, better: Line, move: Move) => void} */
  const explain = (verdict, better, move) => {
    const { ply } = viewer;
    const open = revealed === ply || viewer.analysing;
    const text = [
      `${numbered(move)}${verdict.symbol} was ${errorName(verdict)}, from ${better.eval.text} to ${verdict.eval.text}.`,
      viewer.review?.decisive === ply && "It decided the game.",
      open && `Best was ${lineText(better.moves.slice(0, quotedPlies))}.`,
    ].filter(Boolean).join(" ");
    say(notice, verdict.judgement === "blunder" ? "bad" : "warn", text, button("Try again", () => retry(ply), { icon: "again" }), !open && reveal(ply), next());
    if (open) board.draw("lesson", [arrowFor(better.moves[0], "green")]);
  };

  const challenge = (/** @type {Move} */ move) => {
    say(notice, "", `Find a better move for ${capital(move.colour)} than ${move.san}.`,
      reveal(viewer.retrying), button("Play on from here", () => playOn(viewer)));
    board.draw("lesson", [arrowFor(move, "red")]);
  };

  const judge = async () => {
    const ply = viewer.retrying;
    const { san } = viewer.branch[0].move;
    say(notice, "", `Weighing ${san}…`);
    /** @type {Attempt | null} */
    const attempt = await viewer.live.askText(`try ${viewer.ply} ${san}`, { signal: viewer.signal });
    if (!attempt) return;
    const { good, tried, best } = attempt;
    const answer = tried.moves[1] ? ` after ${numbered(tried.moves[1])}` : "";
    if (good) say(notice, "good", `${san} is ${san === best.moves[0].san ? "the best" : "a good"} move: ${tried.eval.text}.`, button("Play on from here", () => playOn(viewer)), next());
    else say(notice, "bad", `${san} gives ${tried.eval.text}${answer}. There is better.`, button("Try again", () => retry(ply), { icon: "again" }), reveal(ply));
  };

  viewer.watch((moved) => {
    const { verdict, retrying, depth, frame, frames } = viewer;
    const played = retrying > 0 && frames[retrying].move;
    board.draw("lesson", []);
    if (played && depth === 0) challenge(played);
    else if (played) return moved && depth === 1 && judge();
    else if (verdict?.better && frame.move) explain(verdict, verdict.better, frame.move);
    else say(notice, "", "");
  });
  return notice;
}
