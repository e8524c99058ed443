// The layout that is being drawn, and its history. It outlasts a reload.
// Lengths are in half tiles, and a tile covers two by two of them.

import { recall, remember } from "../../shell/settings.js";

/** @import { Preview } from "../protocol.js" */

/** @typedef {[x: number, y: number, z: number]} Slot */
/** @typedef {{width: number, height: number, slots: Slot[]}} Sheet a table, and the tiles on it */

/** The tables to draw on. */
export const tables = { small: { width: 16, height: 16 }, standard: { width: 30, height: 16 }, large: { width: 40, height: 24 } };

/** The limits of a layout, as package mahjong has them. */
export const most = { tiles: 1024, layers: 64 };

const blank = { name: "", replaces: "", unsaved: false, sheet: /** @type {Sheet} */ ({ ...tables.standard, slots: [] }) };

/** @type {(a: Slot, b: Slot) => boolean} */
const overlap = (a, b) => a[2] === b[2] && Math.abs(a[0] - b[0]) < 2 && Math.abs(a[1] - b[1]) < 2;

export class Draft {
  mirror = { across: false, down: false };
  #state = { ...recall("mahjong.draft", blank) };
  /** @type {Sheet[]} */
  #past = [];
  /** @type {Sheet[]} */
  #future = [];
  /** @type {(() => void)[]} */
  #listeners = [];

  /** It is replaced with each edit, and never changed. */
  get sheet() {
    return this.#state.sheet;
  }

  /** The ID of the kept layout that saving will replace, or "". */
  get replaces() {
    return this.#state.replaces;
  }

  get unsaved() {
    return this.#state.unsaved && this.sheet.slots.length > 0;
  }

  get drawing() {
    return { name: this.#state.name, slots: this.sheet.slots };
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {() => void} listener called now, and after each change */
  watch(listener) {
    this.#listeners.push(listener);
    listener();
  }

  /** @param {Partial<typeof blank>} changes */
  #change(changes) {
    remember("mahjong.draft", Object.assign(this.#state, { unsaved: true }, changes));
    for (const listener of this.#listeners) listener();
  }

  /** @param {string} name */
  rename(name) {
    this.#change({ name });
  }

  /** @param {string} id of the layout as it is kept */
  saved(id) {
    this.#change({ replaces: id, unsaved: false });
  }

  /** @param {Preview} layout */
  open({ id = "", name, title, slots }) {
    this.#change({ name: id ? name : title, replaces: id, unsaved: false, sheet: centred(slots, tables.standard) });
  }

  /** Begins another layout. Undo brings the tiles back, but saving then keeps them as a new one. */
  clear() {
    this.#edit({ ...this.sheet, slots: [] });
    this.#change({ replaces: "", name: "" });
  }

  /** @param {{width: number, height: number}} table it grows if the tiles need more */
  resize(table) {
    this.#edit(centred(this.sheet.slots, table));
  }

  /**
   * @param {Sheet} sheet
   * @param {boolean} [continues] it is part of the last edit, and is undone with it
   */
  #edit(sheet, continues = false) {
    if (!continues) this.#past.push(this.sheet);
    this.#future = [];
    this.#change({ sheet });
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /** @param {Sheet[]} from @param {Sheet[]} to */
  #travel(from, to) {
    const sheet = from.pop();
    if (!sheet) return;
    to.push(this.sheet);
    this.#change({ sheet });
  }

  /**
   * The tile that covers a point of a layer.
   * @param {Slot} point
   */
  tileAt([px, py, pz]) {
    return this.sheet.slots.find(([x, y, z]) => z === pz && x <= px && px < x + 2 && y <= py && py < y + 2);
  }

  /**
   * A tile that is in the way of a slot.
   * @param {Slot} slot
   */
  inTheWay(slot) {
    return this.sheet.slots.find((other) => overlap(slot, other));
  }

  /**
   * Lays a tile and its mirror images, where there is room, and reports whether any was laid.
   * @param {Slot} slot
   * @param {boolean} [continues]
   */
  lay(slot, continues) {
    const slots = [...this.sheet.slots];
    for (const image of this.#images(slot)) {
      if (slots.length < most.tiles && !slots.some((other) => overlap(image, other))) slots.push(image);
    }
    return this.#setSlots(slots, continues);
  }

  /**
   * Lifts a tile and its mirror images, likewise.
   * @param {Slot} slot
   * @param {boolean} [continues]
   */
  lift(slot, continues) {
    const images = this.#images(slot).map(String);
    return this.#setSlots(this.sheet.slots.filter((other) => !images.includes(String(other))), continues);
  }

  /** @param {Slot[]} slots @param {boolean} [continues] */
  #setSlots(slots, continues) {
    const changed = slots.length !== this.sheet.slots.length;
    if (changed) this.#edit({ ...this.sheet, slots }, continues);
    return changed;
  }

  /**
   * @param {Slot} slot
   * @returns {Slot[]}
   */
  #images([x, y, z]) {
    const { width, height } = this.sheet;
    const xs = this.mirror.across ? [x, width - 2 - x] : [x];
    const ys = this.mirror.down ? [y, height - 2 - y] : [y];
    return xs.flatMap((x) => ys.map((y) => /** @type {Slot} */ ([x, y, z])));
  }
}

/**
 * Puts tiles in the middle of a table. That may grow by a tile or so, so that
 * they move by whole tiles and the mirrors still pass through their middle.
 * @param {Slot[]} slots
 * @param {{width: number, height: number}} table
 * @returns {Sheet}
 */
function centred(slots, table) {
  if (slots.length === 0) return { ...table, slots };
  const [[dx, width], [dy, height]] = [table.width, table.height].map((room, axis) => {
    const places = slots.map((slot) => slot[axis]);
    const [low, span] = [Math.min(...places), Math.max(...places) + 2 - Math.min(...places)];
    const margin = 2 * Math.max(0, Math.ceil((room - span) / 4));
    return [margin - low, span + 2 * margin];
  });
  return { width, height, slots: slots.map(([x, y, z]) => [x + dx, y + dy, z]) };
}
