// A position and its game, to take elsewhere.

import { button, field } from "../shell/controls.js";
import { dialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { base64, download } from "../shell/files.js";
import { toast } from "../shell/messages.js";
import { shareLink } from "../shell/share.js";
import { t } from "../shell/words.js";
import { playOn } from "./begin.js";
import { editorHash } from "./editor.js";

/** @import { Viewer } from "./viewer.js" */

/**
 * Shows the position as FEN and the game as PGN, with the review's notes if there is one.
 * @param {Viewer} viewer
 */
export async function share(viewer) {
  const { live, frame, review, view: { chess960 } } = viewer;
  // The game may have ended or gained notes since its review, which is kept and so answers at once.
  const [plain, reviewed] = await Promise.all([live.ask("pgn"), review && live.ask("review")]);
  if (plain === null) return;
  const fen = h("input", { type: "text", readonly: true, value: frame.fen });
  const pgn = h("textarea", { readonly: true, rows: 9 }, reviewed?.pgn ?? plain);
  const instead = (/** @type {() => unknown} */ act) => () => {
    box.close();
    return act();
  };
  const box = dialog(t("FEN and PGN"),
    field(t("The position, in FEN"), fen),
    h("div", { class: "row" },
      button(t("Copy FEN"), () => copy(fen)),
      button(t("Link to the position"), instead(() => shareLink("chess", { fen: frame.fen, chess960 })), { icon: "link" }),
      h("a", { class: "button", href: editorHash(frame.fen) }, t("Edit the position")),
      button(t("Play on from here"), instead(() => playOn(viewer)))),
    field(reviewed ? t("The game and its review, in PGN") : t("The game, in PGN"), pgn),
    h("div", { class: "row" },
      button(t("Copy PGN"), () => copy(pgn)),
      button(t("Link to the game"), instead(async () => shareLink("chess", { file: await base64(new Blob([plain])) })), { icon: "link" }),
      button(t("Save PGN"), () => download(`${live.state.id}.pgn`, pgn.defaultValue), { icon: "download", tone: "primary" })));
}

/** @param {HTMLInputElement | HTMLTextAreaElement} source */
async function copy(source) {
  source.select();
  // A page that is not on loopback has no clipboard.
  const copied = await navigator.clipboard?.writeText(source.value).then(() => true, () => false);
  toast(copied ? t("Copied") : t("The text is selected, ready to copy"));
}
