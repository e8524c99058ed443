// The workshop's table: it shows one layer over those beneath, and takes the pointer and the keys.

import { fill, set, svg } from "../../shell/dom.js";
import { shortcuts } from "../../shell/keys.js";
import { announce } from "../../shell/messages.js";
import { t } from "../../shell/words.js";
import { tileHeight, tileWidth } from "../drawing.js";
import { most } from "./draft.js";

/** @import { Findings } from "../protocol.js" */
/** @import { Draft, Slot } from "./draft.js" */

const half = { x: tileWidth / 2, y: tileHeight / 2 };

/** @param {Slot} slot */
export const placeName = ([x, y, z]) => t("Layer %d, column %s, row %s", z + 1, tilesIn(x), tilesIn(y));

/** @param {number} halves */
const tilesIn = (halves) => `${1 + Math.floor(halves / 2)}${halves % 2 ? "½" : ""}`;

export class Canvas {
  halves = false;
  /** @type {Slot} its z is the layer that is being drawn */
  cursor = [0, 0, 0];
  /** @type {Findings | null} of the tiles as they are */
  findings = null;
  /** Called when the layer may have changed. */
  onmove = () => {};
  #draft;
  #tiles = svg("g");
  #frame = svg("rect", { class: "frame", width: tileWidth, height: tileHeight, rx: 6 });

  /**
   * @param {Draft} draft
   * @param {AbortSignal} signal
   */
  constructor(draft, signal) {
    this.#draft = draft;
    const label = t("The table. Arrow keys move, Space lays or lifts a tile, and Page Up and Page Down change the layer.");
    this.element = svg("svg", { class: "canvas", tabindex: 0, role: "application", "aria-label": label, "data-focus": true }, this.#tiles, this.#frame);
    this.#followPointer();
    this.#followKeys(signal);
  }

  /**
   * Moves the cursor, within the table.
   * @param {Slot} slot
   */
  moveTo([x, y, z]) {
    const { width, height } = this.#draft.sheet;
    const within = (/** @type {number} */ n, /** @type {number} */ limit) => Math.max(0, Math.min(n, limit));
    const layer = this.cursor[2];
    this.cursor = [within(x, width - 2), within(y, height - 2), within(z, most.layers - 1)];
    set(this.#frame, { x: this.cursor[0] * half.x, y: this.cursor[1] * half.y });
    if (this.cursor[2] !== layer) this.draw();
    this.onmove();
  }

  /** @param {number} step */
  climb(step) {
    this.moveTo([this.cursor[0], this.cursor[1], this.cursor[2] + step]);
  }

  draw() {
    const { sheet: { width, height, slots }, mirror } = this.#draft;
    const [w, h] = [width * half.x, height * half.y];
    const lines = (/** @type {number} */ n, /** @type {(i: number) => string} */ line) => Array.from({ length: Math.ceil(n / 2) }, (_, i) => line(i)).join("");
    const order = slots.map((_, i) => i).sort((i, j) => slots[i][2] - slots[j][2]);
    const tops = new Map(order.map((i) => [`${slots[i][0]} ${slots[i][1]}`, slots[i][2]]));
    set(this.element, { viewBox: `0 0 ${w} ${h}` });
    fill(this.#tiles,
      svg("rect", { class: "ground", width: w, height: h }),
      svg("path", { class: "grid", d: lines(width, (i) => `M${i * tileWidth} 0V${h}`) + lines(height, (i) => `M0 ${i * tileHeight}H${w}`) }),
      order.map((i) => this.#tile(slots[i], i, tops)),
      order.map((i) => this.#mark(slots[i], i)),
      svg("path", { class: "axis", d: `${mirror.across ? `M${w / 2} 0V${h}` : ""}${mirror.down ? `M0 ${h / 2}H${w}` : ""}` }));
  }

  /**
   * A tile is numbered with the top layer of its stack.
   * @param {Slot} slot
   * @param {number} i its place in the drawing
   * @param {Map<string, number>} tops by "x y"
   */
  #tile([x, y, z], i, tops) {
    const depth = ["beneath", "current", "above"][1 + Math.sign(z - this.cursor[2])];
    const blame = this.findings?.blame ?? [];
    const heat = depth === "current" && blame[i] ? blame[i] / blame[this.findings?.worst[0] ?? i] : 0;
    const size = { x: 1, y: 1, width: tileWidth - 2, height: tileHeight - 2, rx: 6 };
    return svg("g", { class: `slot ${depth}`, transform: `translate(${x * half.x} ${y * half.y})` },
      svg("rect", size),
      heat > 0 && svg("rect", { ...size, class: "heat", "fill-opacity": (0.6 * heat).toFixed(2) }),
      depth !== "above" && svg("text", { x: half.x, y: half.y + 10 }, (tops.get(`${x} ${y}`) ?? z) + 1));
  }

  /** A floating tile and one that causes losses are marked from any layer. @param {Slot} slot @param {number} i */
  #mark([x, y], i) {
    const floats = this.findings?.floating.includes(i);
    const rank = (this.findings?.worst.indexOf(i) ?? -1) + 1;
    return (floats || rank > 0) && svg("g", { class: floats ? "flag floating" : "flag", transform: `translate(${x * half.x} ${y * half.y})` },
      floats && svg("rect", { x: 2, y: 2, width: tileWidth - 4, height: tileHeight - 4, rx: 6 }),
      svg("circle", { cx: tileWidth - 15, cy: 15, r: 14 }),
      svg("text", { x: tileWidth - 15, y: 22 }, floats ? "!" : "ABCDEF"[rank - 1]));
  }

  /** A stroke that begins on a tile of this layer lifts tiles, and any other lays them. */
  #followPointer() {
    /** @type {{lifting: boolean, changed: boolean} | null} */
    let stroke = null;
    const paint = (/** @type {PointerEvent} */ event) => {
      const point = this.#pointOf(event);
      const snap = (/** @type {number} */ n) => (this.halves ? Math.round(n - 1) : 2 * Math.floor(n / 2));
      this.moveTo([snap(point[0]), snap(point[1]), point[2]]);
      if (!stroke) return;
      const tile = this.#draft.tileAt(point);
      const changed = stroke.lifting ? tile && this.#draft.lift(tile, stroke.changed) : this.#draft.lay(this.cursor, stroke.changed);
      stroke.changed ||= Boolean(changed);
    };
    const end = () => (stroke = null);
    set(this.element, {
      onpointerdown: (/** @type {PointerEvent} */ event) => {
        if (!event.isPrimary || event.button !== 0) return;
        this.element.setPointerCapture(event.pointerId);
        stroke = { lifting: Boolean(this.#draft.tileAt(this.#pointOf(event))), changed: false };
        paint(event);
      },
      onpointermove: (/** @type {PointerEvent} */ event) => event.isPrimary && (event.getCoalescedEvents?.() ?? []).concat(event).forEach(paint),
      onpointerup: end,
      onpointercancel: end,
    });
  }

  /**
   * @param {PointerEvent} event
   * @returns {Slot} in half tiles, and not rounded
   */
  #pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.element.getScreenCTM()?.inverse());
    return [x / half.x, y / half.y, this.cursor[2]];
  }

  /** @param {AbortSignal} signal */
  #followKeys(signal) {
    const tell = () => announce(`${placeName(this.cursor)}: ${this.#draft.inTheWay(this.cursor) ? t("a tile") : t("no tile")}`);
    /** @type {(dx: number, dy: number, dz: number) => (event: KeyboardEvent) => void} */
    const go = (dx, dy, dz) => ({ shiftKey }) => {
      const step = shiftKey || this.halves ? 1 : 2;
      this.moveTo([this.cursor[0] + dx * step, this.cursor[1] + dy * step, this.cursor[2] + dz]);
      this.element.focus();
      tell();
    };
    const toggle = () => {
      const tile = this.#draft.inTheWay(this.cursor);
      if (tile) this.#draft.lift(tile);
      else this.#draft.lay(this.cursor);
      tell();
    };
    shortcuts(signal, {
      ArrowLeft: go(-1, 0, 0), ArrowRight: go(1, 0, 0), ArrowUp: go(0, -1, 0), ArrowDown: go(0, 1, 0),
      PageUp: go(0, 0, 1), PageDown: go(0, 0, -1), "]": go(0, 0, 1), "[": go(0, 0, -1), " ": toggle, Enter: toggle,
    });
  }
}
