// "#/collection" lists the player's files, and "#/collection/NAME/TAB" shows one.

import { useTool } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { confirmed } from "../shell/dialogs.js";
import { fill, h } from "../shell/dom.js";
import { chooseFile } from "../shell/files.js";
import { reason } from "../shell/messages.js";
import { language, t } from "../shell/words.js";
import { collectionHash, files, openCollection } from "./open.js";
import { screen } from "./screen.js";

/** @type {import("../shell/main.js").Screen} */
export async function mount(root, [name, tab], signal) {
  document.title = `${name || t("Your own games")} · Petak`;
  if (name) await screen(root, name, tab, signal);
  else await collections(root);
}

/** @param {HTMLElement} root */
async function collections(root) {
  const kept = h("ul", { class: "saves" });
  const refusal = h("p", { class: "notice bad", role: "alert" });
  const refresh = async () => fill(kept, (await files.list()).map(({ name, changed }) =>
    h("li", { class: "card save" },
      h("a", { href: collectionHash(name) }, h("strong", {}, name), h("span", { class: "muted small" }, new Date(changed).toLocaleDateString(language))),
      button(t("Delete %s", name), () => remove(name), { icon: "delete", bare: true, tone: "quiet" }))));

  async function remove(/** @type {string} */ name) {
    const consequence = t("Only Petak's copy of “%s” goes. Your own file, your reviews and your puzzles stay.", name);
    if (!(await confirmed(t("Delete this collection?"), consequence, t("Delete")))) return;
    await useTool("collection", "remove", name);
    await refresh();
  }

  async function open() {
    const file = await chooseFile();
    fill(refusal);
    if (file) await openCollection(file).catch((error) => refresh().then(() => fill(refusal, reason(error))));
  }

  await refresh();
  fill(root, h("div", { class: "sheet" },
    h("header", {},
      h("h1", {}, t("Your own games")),
      h("p", {}, t("Open a PGN file of your games to search them, see why you lose, and practise what you missed. Petak works on a copy."))),
    h("div", { class: "stack" }, h("div", {}, button(t("Open a PGN file"), open, { icon: "upload", tone: "primary" })), refusal, kept)));
}
