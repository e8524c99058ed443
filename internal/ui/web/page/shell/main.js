// Shows the screen that the address names: "#/", "#/chess", "#/chess/game/ID".

import { fill, fixture, h, set } from "./dom.js";
import * as home from "./home.js";
import { serverAnswers, watchServer } from "./link.js";
import { reason, toast } from "./messages.js";
import { themeButton } from "./settings.js";

/**
 * Fills an element with a screen. An error that it throws is shown in its place.
 * @callback Screen
 * @param {HTMLElement} root
 * @param {string[]} route the parts of the address after the game's name
 * @param {AbortSignal} signal aborts when the player leaves
 * @returns {void | Promise<void>}
 */

/** @type {Map<string, () => Promise<{mount: Screen}>>} a game's modules are loaded when it is first visited */
const games = new Map();
games.set("mahjong", () => import("../mahjong/index.js"));
games.set("chess", () => import("../chess/index.js"));
games.set("chase", () => import("../chase/index.js"));

/**
 * @param {string} name
 * @returns {Promise<Screen>}
 */
async function screenOf(name) {
  if (name === "") return home.mount;
  const load = games.get(name);
  if (!load) throw new Error("there is no such page");
  await serverAnswers(); // a browser never tries again for a module that failed to load
  return (await load()).mount;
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
  const root = h("div");
  fill(fixture("main"), root).focus({ preventScroll: true });
  scrollTo(0, 0);
  try {
    const screen = await screenOf(name);
    signal.throwIfAborted();
    await screen(root, route.map(decodeURIComponent), signal);
  } catch (error) {
    fill(root, h("div", { class: "sheet" }, h("header", {},
      h("h1", {}, "That could not be opened"), h("p", {}, reason(error)), h("a", { href: "#/" }, "Back to your games"))));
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
fixture(".masthead").append(themeButton());
watchServer();
show();
