// The page's side of offline.js.

import { button } from "../shell/controls.js";
import { fixture, h } from "../shell/dom.js";
import { t } from "../shell/words.js";

/** Keeps a copy of the site, and offers a new version once all of it has arrived. */
export async function keepOffline() {
  // Without HTTPS, or with storage refused, there is none; the page works on, online.
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => null);
  if (!registration) return;
  const offer = () => {
    if (!registration.waiting || !registration.active) return;
    // The old version's files are gone once any tab has switched, so every tab follows.
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    document.querySelector(".update")?.remove();
    fixture("main").before(h("p", { class: "notice update row spread", role: "status" },
      t("A new version of Petak is ready. Your games stay as they are."),
      button(t("Update now"), () => registration.waiting?.postMessage("switch"))));
  };
  registration.onupdatefound = () => registration.installing?.addEventListener("statechange", offer);
  registration.installing?.addEventListener("statechange", offer);
  offer();
}
