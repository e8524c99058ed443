// The game's help, and names that several screens use.

import { t } from "../shell/words.js";

/** @import { Catalogue, Species } from "./protocol.js" */
/** @import { Cell } from "./shapes.js" */

export const mazeRules = [
  t("Steer the rabbit and eat every pellet, and the next maze opens. An enemy's touch costs a life."),
  t("A carrot frightens the enemies for a while, and then you can eat them. An opening in the outer wall leads to the far side."),
  t("In real time the rabbit runs on by itself, and takes a turn that you ask for early at the first opening. Turn by turn, the enemies step only when you do, and you can undo."),
];

export const stealthRules = [
  t("Get the rabbit to its burrow without being seen. The guards take a step for each of yours, along the dashed lines."),
  t("They see the yellow cells now, and the dotted ones after their next step. Keep off both, and wait in a corner for your chance."),
];

/**
 * @param {boolean} stealth
 * @param {[string, string][]} commonKeys
 * @returns {import("../shell/table.js").Help}
 */
export function help(stealth, commonKeys) {
  /** @type {[string, string][]} */
  const ownKeys = stealth
    ? [[t("Space"), t("Wait a turn")]]
    : [[t("Space"), t("Pause; turn by turn, wait a turn")], ["T", t("Real time, or turn by turn")]];
  return {
    rules: [...(stealth ? stealthRules : mazeRules), t("On a touch screen, swipe anywhere on the maze.")],
    keys: [[t("Arrows, W A S D"), t("Steer")], ...ownKeys, ...commonKeys, ["M", t("Sound")]],
  };
}

/** The milliseconds of a turn in real time. */
export const paces = { gentle: 190, normal: 140, swift: 105 };

export const directionNames = { up: t("steer|Up"), left: t("steer|Left"), right: t("steer|Right"), down: t("steer|Down") };

/** @param {string} word */
export const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** @type {(catalogue: Catalogue, kind: string) => Species} */
export const speciesOf = ({ species }, kind) => species.find((s) => s.kind === kind) ?? species[0];

/** @param {Cell} cell */
export const place = ([x, y]) => t("column %d, row %d", x + 1, y + 1);
