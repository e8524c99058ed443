/** @type {import("../shell/table.js").Help} */
export const help = {
  rules: [
    "White moves first, and the sides take turns. Win by checkmate: attack the king so that it cannot escape. Pick up a piece to see where it may go.",
    "To castle, move the king two squares or onto its rook. In Chess960 the back rank is shuffled, and castling ends on the usual squares.",
    "Stalemate, or too few pieces to mate, is a draw. You may claim one when a position comes a third time, or after fifty moves without a capture or a pawn move.",
    "Clocks start once each side has moved. A move made while the computer thinks is played as soon as it has replied.",
  ],
  keys: [
    ["← →", "Step through the game"],
    ["↑ ↓", "Its start and its end"],
    ["M", "Type a move"],
    ["B", "Go to the board: then arrows, and Enter to pick up and put down"],
    ["F", "Flip the board"],
    ["H", "Hint"],
    ["U, Y", "Undo, redo"],
    ["L", "Analysis"],
    ["R", "Review"],
    ["P", "Pause the clocks"],
    ["Right drag", "Draw an arrow"],
  ],
};
