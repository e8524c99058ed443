// The ways into a new game: from a text or a file, from another game's position, or once more.

import { startGame, useTool } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { dialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { base64 } from "../shell/files.js";
import { sentence } from "../shell/messages.js";
import { t } from "../shell/words.js";
import { lastChoices, strengthOf, strengthText } from "./opponent.js";

/** @import { Options } from "./protocol.js" */
/** @import { Viewer } from "./viewer.js" */

/**
 * Starts a game from a position or a record, after saying whatever would not be as it was given.
 * @param {Options} source
 * @param {Options} opposition who plays a position. A record has its own players
 * @returns {Promise<boolean>} false, and nothing is started, if the source holds several games
 */
export async function beginFrom(source, opposition) {
  const { several, record, castlingLost, warnings } = await useTool("chess", "preview", source);
  if (several) return false;
  const start = (/** @type {Options} */ more) => startGame("chess", { ...(!record && opposition), ...source, ...more });
  if (castlingLost) {
    dialog(t("Is this Chess960?"), warnings?.map((warning) => h("p", {}, sentence(warning))), h("div", { class: "row actions" },
      button(t("Leave those rights out"), () => start({})), button(t("Play Chess960"), () => start({ chess960: true }), { tone: "primary" })));
  } else if (warnings) {
    dialog(t("The game needed mending"), warnings.map((warning) => h("p", {}, sentence(warning))),
      h("div", { class: "row actions" }, button(t("Open the game"), () => start({}), { tone: "primary" })));
  } else {
    await start({});
  }
  return true;
}

/**
 * Starts a copy of the game from the position on the board. The player has the
 * side to move, or the one whose better move they have just found.
 * @param {Viewer} viewer
 */
export async function playOn({ live, view, tree, node, attempt, frame, path }) {
  const [plies, colour] = [tree.ply(node) + (attempt ? 1 : 0), attempt?.move.colour ?? frame.turn];
  const begin = async (/** @type {Options} */ strength) => {
    const pgn = await live.ask("pgn", path);
    if (pgn) await startGame("chess", { ...strength, colour, bottom: colour, plies, file: await base64(new Blob([pgn])) });
  };
  if (view.computer) return begin(strengthOf(view));
  const strength = strengthOf(lastChoices());
  dialog(t("Play on from here"), h("p", {}, t("This starts a new game, and leaves this one as it is.")),
    h("div", { class: "row actions" },
      button(t("Move both sides"), () => begin({})), button(t("Against %s", strengthText(strength)), () => begin(strength), { tone: "primary" })));
}

/**
 * Starts the same game again, with the colours changed round.
 * @param {Viewer} viewer
 */
export function rematch({ view }) {
  const { computer, clocks, chess960, frames } = view;
  return startGame("chess", { ...strengthOf(view), colour: computer, seconds: clocks?.seconds, increment: clocks?.increment, chess960, fen: frames[0].fen });
}
