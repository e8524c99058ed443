// Keys, swipes and a pad of buttons, all of which name a direction.

import { button } from "../shell/controls.js";
import { h, set } from "../shell/dom.js";
import { shortcuts } from "../shell/keys.js";
import { anyRevision } from "../shell/live.js";
import { announce } from "../shell/messages.js";
import { t } from "../shell/words.js";
import { directionNames } from "./words.js";

/** @import { Scene } from "./scene.js" */
/** @import { Live } from "./screen.js" */

/** @typedef {import("./protocol.js").Step["direction"]} Direction */
/** @typedef {(direction: Direction, held?: boolean) => void} Steer held marks a key's repeats */

/** @type {[direction: Exclude<Direction, "stay">, arrow: string, letter: string][]} */
const keys = [["up", "ArrowUp", "w"], ["left", "ArrowLeft", "a"], ["right", "ArrowRight", "d"], ["down", "ArrowDown", "s"]];

/** How far a finger moves before it has swiped, in pixels. */
const swipe = 18;

/**
 * @param {Live} live
 * @param {Scene} scene
 * @returns {Steer}
 */
export function steerer(live, scene) {
  // Turn by turn, each step waits for the answer to the one before, so that fast typing loses none.
  let queue = Promise.resolve();
  let waiting = 0;
  const step = async (/** @type {Direction} */ direction) => {
    const { steps, status } = live.state.view;
    const open = steps.find((s) => s.direction === direction);
    if (scene.shocked || status !== "ongoing") return;
    if (!open) return announce(t("A wall is in the way."));
    scene.anticipate(open);
    await live.move(direction);
  };
  return (direction, held = false) => {
    const { pace, status } = live.state.view;
    if (pace && !held && status === "ongoing" && !scene.shocked) {
      scene.intend(direction);
      live.move(direction, anyRevision);
    } else if (!pace && !(held && waiting)) {
      waiting++;
      queue = queue.then(() => step(direction)).finally(() => waiting--);
    }
  };
}

/**
 * @param {AbortSignal} signal
 * @param {Steer} steer
 */
export function steerByKeys(signal, steer) {
  shortcuts(signal, Object.fromEntries(keys.flatMap(([direction, ...names]) =>
    names.map((name) => [name, (/** @type {KeyboardEvent} */ event) => steer(direction, event.repeat)]))));
}

/**
 * A finger that stays down swipes again each time that it changes direction.
 * @param {HTMLElement} element
 * @param {Steer} steer
 */
export function steerBySwipes(element, steer) {
  /** @type {{x: number, y: number, direction?: Direction} | null} */
  let finger = null;
  set(element, {
    onpointerdown: ({ clientX, clientY }) => (finger = { x: clientX, y: clientY }),
    onpointermove: ({ clientX, clientY, buttons }) => {
      if (!buttons) finger = null;
      if (!finger) return;
      const [dx, dy] = [clientX - finger.x, clientY - finger.y];
      if (Math.hypot(dx, dy) < swipe) return;
      const direction = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "right" : "left") : dy > 0 ? "down" : "up";
      if (direction !== finger.direction) steer(direction);
      finger = { x: clientX, y: clientY, direction };
    },
  });
}

/** @param {Steer} steer */
export function pad(steer) {
  // A finger steers as it lands. A click without one comes from a key or a screen reader.
  return h("div", { class: "pad", role: "group", "aria-label": t("Steer") }, keys.map(([direction]) =>
    set(button(directionNames[direction], ({ detail }) => detail || steer(direction), { icon: "next", bare: true, repeats: true }),
      { "data-direction": direction, onpointerdown: () => steer(direction) })));
}
