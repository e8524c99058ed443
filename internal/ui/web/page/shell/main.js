// Shows the screen that the address names: "#/", "#/chess", "#/chess/game/ID".

import { fill, fixture, h, set } from "./dom.js";
import { keepFocus } from "./focus.js";
import * as home from "./home.js";
import { serverAnswers, watchServer } from "./link.js";
import { reason, toast } from "./messages.js";
import { languageButton, themeButton } from "./settings.js";
import { sharedScreen } from "./share.js";
import { t } from "./words.js";

/**
 * Fills an element with a screen. An error that it throws is shown in its place.
 * @callback Screen
 * @param {HTMLElement} root
 * @param {string[]} route the parts of the address after the game's name
 * @param {AbortSignal} signal aborts when the player leaves
 * @returns {void | Promise<void>}
 */

/**
 * The parts of the page, by the first word of the address. One with a title is in
 * the masthead. Its modules are loaded when it is first visited.
 * @type {{name: string, title?: string, load: () => Promise<{mount: Screen}>}[]}
 */
const parts = [
  { name: "mahjong", title: t("Mahjong"), load: () => import("../mahjong/index.js") },
  { name: "chess", title: t("Chess"), load: () => import("../chess/index.js") },
  { name: "chase", title: t("Chase"), load: () => import("../chase/index.js") },
  { name: "collection", load: () => import("../collection/index.js") },
  { name: "learn", title: t("learn|Learn"), load: () => import("../learn/index.js") },
];

/**
 * @param {string} name
 * @param {string[]} route
 * @returns {Promise<Screen>}
 */
async function screenOf(name, route) {
  if (name === "") return home.mount;
  const part = parts.find((part) => part.name === name);
  if (!part) throw new Error(t("there is no such page"));
  if (route[0] === "link") return sharedScreen(name, part.title ?? name);
  await serverAnswers(); // a browser never tries again for a module that failed to load
  return (await part.load()).mount;
}

let visit = new AbortController();

async function show() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const [name = "", ...route] = location.hash.replace(/^#\/?/, "").split("/");
  document.title = "Petak";
  for (const link of document.querySelectorAll(".masthead nav a")) {
    const here = link.getAttribute("href") === `#/${name}`;
    set(link, { "aria-current": here ? "page" : null });
    if (here) document.title = `${link.textContent} · Petak`;
  }
  const root = h("div", {}, h("p", { class: "loading muted", role: "status" }, t("Loading…")));
  fill(fixture("main"), root).focus({ preventScroll: true });
  scrollTo(0, 0);
  try {
    const screen = await screenOf(name, route);
    signal.throwIfAborted();
    await screen(root, route.map(decodeURIComponent), signal);
  } catch (error) {
    fill(root, h("div", { class: "sheet" }, h("header", {},
      h("h1", {}, t("That could not be opened")), h("p", {}, reason(error)), h("a", { href: "#/" }, t("Back to your games")))));
  }
}

// So that a button's handler need not catch what the server refuses.
addEventListener("unhandledrejection", (event) => {
  const abandoned = event.reason?.name === "AbortError";
  if (!abandoned) toast(reason(event.reason));
  // A TypeError and its like are faults of the page, and reach the console too.
  if (abandoned || event.reason?.name === "Error") event.preventDefault();
});
addEventListener("hashchange", show);
fill(set(fixture(".masthead nav"), { "aria-label": t("Games") }), parts.map(({ name, title }) => title && h("a", { href: `#/${name}` }, title)));
fixture(".masthead").append(languageButton(), themeButton());
keepFocus();
watchServer();
show();
