import { t } from "../shell/words.js";

export const rules = [
  t("Clear the table by taking matching tiles in pairs. Any two flowers match, and so do any two seasons."),
  t("Only a free tile can be taken: nothing lies on it, and one of its long sides is open. “Free pairs” counts the pairs that you could take at this moment."),
  t("Every pair scores, and more if it shares a suit or a number with the last. A quick win scores a bonus."),
  t("A win counts among the best times unless you peeked or reshuffled. Undo is allowed, and so are hints, which see only what you see."),
];

/** @type {[key: string, action: string][]} beside those of every game */
export const keys = [
  [t("Arrows"), t("Move between the free tiles")],
  ["N", t("The next free tile; with Shift, the one before")],
  [t("Enter, Space"), t("Choose the tile")],
  ["M", t("Go to a match for the chosen tile")],
  ["Esc", t("Put back the tile, or put away advice")],
  ["S", t("Reshuffle")],
  ["F", t("Show the free tiles")],
  ["G", t("Large marks")],
  ["T, Z", t("Turn the board, zoom")],
];
