// Whether the server is there. The page says so when it is not, and carries on when it returns.

import { fixture } from "./dom.js";
import { inBrowser, send } from "./transport.js";
import { t } from "./words.js";

const heartbeatMs = 3000;
const retryMs = inBrowser ? 2000 : 400;

/** @type {Promise<void> | null} */
let waiting = null;
let rejoining = 0;

/** What keeps the server from answering, or "" if nothing does. */
async function obstacle() {
  const response = await send("api/ping").catch(() => null);
  if (response?.ok) return "";
  if (inBrowser) return t("Petak could not be loaded. Your games are saved; this page keeps trying.");
  if (response?.status === 401) return t("Petak has restarted with a new token. Open the address that it printed.");
  return t("Petak has stopped. Your games are saved; start it again and this page carries on.");
}

/** Resolves once the server answers, and meanwhile shows why it does not. */
export function serverAnswers() {
  waiting ??= (async () => {
    const banner = fixture("#offline");
    for (let why = await obstacle(); why; why = await obstacle()) {
      if (banner.textContent !== why) banner.textContent = why;
      await new Promise((resolve) => setTimeout(resolve, retryMs));
    }
    waiting = null;
    clearBanner();
  })();
  return waiting;
}

/**
 * Keeps the banner up until a game is connected again, since a move made before then would be dropped.
 * @template T
 * @param {Promise<T>} connecting
 */
export function rejoin(connecting) {
  rejoining++;
  return connecting.finally(() => {
    rejoining--;
    clearBanner();
  });
}

function clearBanner() {
  if (!waiting && !rejoining) fixture("#offline").textContent = "";
}

export function watchServer() {
  if (!inBrowser) setInterval(() => document.hidden || serverAnswers(), heartbeatMs);
}
