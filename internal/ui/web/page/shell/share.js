// A deal, a position or a maze as a link: the options of a new game, packed into the address.

import { startGame } from "./api.js";
import { button, field } from "./controls.js";
import { dialog } from "./dialogs.js";
import { fill, h } from "./dom.js";
import { base64 } from "./files.js";
import { toast } from "./messages.js";
import { t } from "./words.js";

/**
 * @param {BlobPart} data
 * @param {CompressionStream | DecompressionStream} stream
 */
const through = (data, stream) => new Response(new Blob([data]).stream().pipeThrough(stream));

/**
 * Shows a link that starts a game with these options.
 * @template {keyof Protocols} G
 * @param {G} game
 * @param {Protocols[G]["options"]} options they must not name anything that only this player keeps
 */
export async function shareLink(game, options) {
  const packed = await base64(await through(JSON.stringify(options), new CompressionStream("deflate")).blob());
  const address = new URL(`./#/${game}/link/${packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`, location.href).href;
  const input = h("input", { type: "text", readonly: true, value: address });
  const copy = async () => {
    await navigator.clipboard.writeText(address);
    toast(t("The link is copied"));
  };
  dialog(t("Share as a link"), field(t("Link"), input),
    h("p", { class: "small muted" }, t("The link holds the whole start. It opens for anyone who can reach this address.")),
    navigator.clipboard && h("div", { class: "row actions" }, button(t("Copy the link"), copy, { icon: "copy", tone: "primary" })));
  input.select();
}

/**
 * The screen that a link opens. It waits for a click, so that no link adds a saved game by itself.
 * @param {string} game
 * @param {string} title
 * @returns {import("./main.js").Screen}
 */
export const sharedScreen = (game, title) => async (root, [, packed = ""]) => {
  const unpack = async () => {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
    return through(bytes, new DecompressionStream("deflate")).json();
  };
  const options = await unpack().catch(() => Promise.reject(new Error(t("this link is cut short or damaged; ask for it again"))));
  const play = button(t("Play"), () => startGame(/** @type {keyof Protocols} */ (game), options), { icon: "play", tone: "primary" });
  fill(root, h("div", { class: "sheet" },
    h("header", {}, h("h1", {}, title), h("p", {}, t("Someone has shared a game with you."))), h("div", {}, play)));
  play.focus();
};
