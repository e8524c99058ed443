// Layouts chosen from pictures: the built-in ones, and those that the player keeps.

import { useTool } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { clockText, sentence } from "../shell/messages.js";
import { t } from "../shell/words.js";
import { layoutPicture } from "./drawing.js";
import { openLayouts } from "./opening.js";

/** @import { Best } from "../shell/protocol.js" */
/** @import { Preview } from "./protocol.js" */

/** With no more kept layouts than this, there is nothing to search for. */
const few = 8;

/** @param {Preview} preview */
export const keyOf = ({ id, name }) => id ?? name;

export class LayoutPicker {
  #own = h("div", { class: "layouts own" });
  #more = h("div", { class: "more stack" });
  #report = h("div", { class: "notice stack", role: "status" });
  #search = h("input", { type: "text", hidden: true, placeholder: t("Find by name"), "aria-label": t("Find by name") });
  #listings = 0;
  #builtIn;
  #timesOf;
  #onchoose;

  /**
   * @param {Preview[]} builtIn
   * @param {(preview: Preview) => Best[]} timesOf
   * @param {(preview: Preview) => void} onchoose
   */
  constructor(builtIn, timesOf, onchoose) {
    this.#builtIn = builtIn;
    this.#timesOf = timesOf;
    this.#onchoose = onchoose;
    this.chosen = builtIn[0];
    this.#search.oninput = () => this.#list(0);
    this.#search.onkeydown = (event) => void (event.key === "Enter" && event.preventDefault());
    const open = (/** @type {boolean} */ folder) => async () => {
      const first = await openLayouts(folder, this.#report);
      if (first) await this.show(keyOf(first), first);
    };
    this.element = h("fieldset", { class: "stack", "aria-label": t("Layout") },
      h("div", { class: "layouts" }, builtIn.map((preview) => this.#card(preview))),
      h("div", { class: "row spread" }, h("h2", {}, t("Your layouts")),
        h("div", { class: "row" },
          button(t("Open layout files"), open(false), { icon: "upload" }),
          button(t("Open a folder"), open(true), { icon: "upload" }),
          h("a", { class: "button", href: "#/mahjong/workshop" }, icon("rename"), t("Layout workshop")))),
      h("p", { class: "small muted" }, t("Draw your own, or open those of KMahjongg, GNOME Mahjongg, Kyodai, xmahjongg or mah. They are kept here.")),
      this.#report, this.#search, this.#own, this.#more);
  }

  /**
   * Lists the kept layouts afresh, and chooses one of them or a built-in one.
   * @param {string} key
   * @param {Preview} [known] the layout of that key, which may be far down the list
   */
  async show(key, known) {
    this.#search.value = "";
    const builtIn = this.#builtIn.find((preview) => preview.name === key);
    const sought = known || builtIn ? [] : (await useTool("mahjong", "kept", { search: key.replace(/-[^-]*$/, "") })).layouts;
    this.#choose(known ?? builtIn ?? sought.find(({ id }) => id === key) ?? this.#builtIn[0]);
    await this.#list(0);
  }

  /** @param {Preview} preview */
  #choose(preview) {
    this.chosen = preview;
    for (const input of this.element.querySelectorAll("input")) input.checked = input.value === keyOf(preview);
    this.#onchoose(preview);
  }

  /** @param {number} from */
  async #list(from) {
    const mine = ++this.#listings;
    const page = await useTool("mahjong", "kept", { search: this.#search.value, from });
    if (mine !== this.#listings) return;
    if (from === 0) fill(this.#own);
    const shown = new Set([...this.#own.querySelectorAll("input")].map(({ value }) => value));
    // The chosen layout stays in sight, wherever it stands in the list.
    const absent = this.chosen.id && !this.#search.value && !page.layouts.some(({ id }) => id === this.chosen.id);
    const layouts = [...(absent ? [this.chosen] : []), ...page.layouts].filter((preview) => !shown.has(keyOf(preview)));
    this.#own.append(...layouts.map((preview) => this.#card(preview)));
    this.#search.hidden = page.total <= few;
    fill(this.#more,
      page.faults.map((fault) => h("p", { class: "notice warn" }, sentence(fault))),
      page.total > 0 && page.matches === 0 && h("p", { class: "muted" }, t("No layout has that name.")),
      page.next > 0 && button(t("Show more of the %d", page.matches), () => this.#list(page.next)));
  }

  /** @param {Preview} preview */
  #card(preview) {
    const [best] = this.#timesOf(preview);
    const input = h("input", { type: "radio", name: "layout", value: keyOf(preview), checked: keyOf(preview) === keyOf(this.chosen) });
    input.onchange = () => this.#choose(preview);
    const play = () => input.form?.querySelector(/** @type {"button"} */ (".start"))?.click();
    return h("label", { class: "card layout", ondblclick: play }, input, layoutPicture(preview.arrangement),
      h("span", { class: "row spread" }, h("strong", {}, preview.title),
        h("span", { class: "small muted figure" }, best ? t("Best %s", clockText(best.ms)) : t("%d tiles", preview.tiles))));
  }
}
