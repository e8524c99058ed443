import { button, field } from "../shell/controls.js";
import { dialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { download } from "../shell/files.js";
import { toast } from "../shell/messages.js";

/** @import { Viewer } from "./viewer.js" */

/**
 * Shows the position as FEN and the game as PGN, with the review's notes if there is one.
 * @param {Viewer} viewer
 */
export async function share({ live, frame, review }) {
  /** @type {string | null} */
  const text = review?.pgn ?? (await live.askText("pgn"));
  if (text === null) return;
  const fen = h("input", { type: "text", readonly: true, value: frame.fen });
  const pgn = h("textarea", { readonly: true, rows: 10 }, text);
  dialog("FEN and PGN",
    field("The position, in FEN", fen),
    field(review ? "The game and its review, in PGN" : "The game, in PGN", pgn),
    h("div", { class: "row actions" },
      button("Copy FEN", () => copy(fen)),
      button("Copy PGN", () => copy(pgn)),
      button("Save PGN", () => download(`${live.state.id}.pgn`, text), { icon: "download", tone: "primary" })));
}

/** @param {HTMLInputElement | HTMLTextAreaElement} source */
async function copy(source) {
  source.select();
  // A page that is not on loopback has no clipboard.
  const copied = await navigator.clipboard?.writeText(source.value).then(() => true, () => false);
  toast(copied ? "Copied" : "The text is selected, ready to copy");
}
