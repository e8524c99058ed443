import { t } from "../shell/words.js";

export const rules = [
  t("White moves first, and the sides take turns. Win by checkmate: attack the king so that it cannot escape. Pick up a piece to see where it may go."),
  t("To castle, move the king two squares or onto its rook. In Chess960 the back rank is shuffled, and castling ends on the usual squares."),
  t("Stalemate, or too few pieces to mate, is a draw. You may claim one when a position comes a third time, or after fifty moves without a capture or a pawn move."),
  t("Clocks start once each side has moved. A move made while the computer thinks is played as soon as it has replied."),
];

/** @type {[key: string, action: string][]} those that only chess has */
export const keys = [
  ["← →", t("Step through the game")],
  ["↑ ↓", t("Its start and its end")],
  ["V", t("The next variation of this move")],
  ["M", t("Type a move")],
  ["B", t("Go to the board: then arrows, and Enter to pick up and put down")],
  ["F", t("Flip the board")],
  ["A", t("Analysis")],
  ["R", t("Review the game")],
  ["N", t("Notes")],
  [t("Right drag"), t("Draw an arrow; with Shift in red, with Alt in blue")],
];
