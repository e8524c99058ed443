/** @type {import("../shell/table.js").Help} */
export const help = {
  rules: [
    "Clear the table by taking matching tiles in pairs. Any two flowers match, and so do any two seasons.",
    "Only a free tile can be taken: nothing lies on it, and one of its long sides is open.",
    "Every pair scores, and more if it shares a suit or a number with the last. A quick win scores a bonus.",
    "A win counts among the best times unless you peeked or reshuffled. Undo is allowed, and so are hints, which see only what you see.",
  ],
  keys: [
    ["Arrows", "Move between the free tiles"],
    ["N", "The next free tile; with Shift, the one before"],
    ["Enter, Space", "Choose the tile"],
    ["M", "Go to a match for the chosen tile"],
    ["Esc", "Put back the tile, or put away advice"],
    ["H", "Hint"],
    ["U, Y", "Undo, redo"],
    ["S", "Reshuffle"],
    ["P", "Pause"],
    ["F", "Show the free tiles"],
    ["T, Z", "Turn the board, zoom"],
  ],
};
