// The workshop's drawing board and its brushes.

import { h, set } from "../shell/dom.js";
import { announce } from "../shell/messages.js";
import { write } from "../shell/table.js";
import { enemyAt, paint, symbolAt } from "./draft.js";
import { Field } from "./field.js";
import { creature } from "./figure.js";
import { distance, diamond, stamps } from "./shapes.js";
import { capital, place, speciesOf } from "./words.js";

/** @import { Draft } from "./draft.js" */
/** @import { Catalogue, Cell } from "./types.js" */

/** @type {Record<string, Cell>} */
const moves = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Record<string, string>} */
const symbolNames = { "#": "wall", ".": "floor", " ": "floor", o: "carrot" };

export class Editor {
  #field = new Field();
  element = this.#field.element;
  #brush = "#";
  /** @type {Cell} */
  #cursor = [0, 0];
  /** @type {Cell[]} */
  #safe = [];
  /** @type {{thing: string, changed: boolean} | null} the drag under way */
  #stroke = null;
  #draft;
  #catalogue;

  /**
   * @param {Draft} draft
   * @param {Catalogue} catalogue
   */
  constructor(draft, catalogue) {
    this.#draft = draft;
    this.#catalogue = catalogue;
    set(this.element, {
      role: "application", "aria-label": "Map. The arrow keys move a cursor, and Space draws.", tabindex: 0,
      onkeydown: (event) => this.#key(event),
      onpointerdown: (event) => this.#press(event),
      onpointermove: (event) => this.#drag(this.#field.cellAt(event)),
      onlostpointercapture: () => (this.#stroke = null),
    });
    draft.watch((sketch) => {
      this.#field.build(sketch.rows);
      this.#field.feed(sketch.rows.map((row) => row.replaceAll(".", " ")));
      this.#field.stand(sketch);
      if (!symbolAt(sketch, this.#cursor)) this.#cursor = [0, 0];
      this.showSafe([]);
    });
  }

  /** @param {Cell[]} cells */
  showSafe(cells) {
    this.#safe = cells;
    this.#mark();
  }

  /** The choice of what to draw, with a line about the chosen one. */
  palette() {
    const about = h("p", { class: "muted small about" });
    /** @type {[thing: string, name: string, picture: Element, about: string][]} */
    const brushes = [
      ["#", "Wall", h("i", { class: "brick" }), "Drag to draw walls. Start on a wall to rub them out."],
      ["o", "Carrot", creature("power"), "A carrot counts when you play the map in real time."],
      ["player", "Rabbit", creature("player"), "Choose the cell where the player starts."],
    ];
    for (const { kind, creature: name, habit } of this.#catalogue.species) {
      brushes.push([kind, capital(kind), creature(kind), `The ${name}. ${habit} Click one to take it away.`]);
    }
    write(about, brushes[0][3]);
    return h("fieldset", { class: "field" }, h("legend", { class: "label" }, "Draw"),
      h("div", { class: "palette" }, brushes.map(([thing, name, picture, line]) => h("label", {},
        h("input", { type: "radio", name: "brush", checked: thing === this.#brush, onchange: () => {
          this.#brush = thing;
          write(about, line);
        } }), picture, name))),
      about);
  }

  #mark() {
    this.#field.mark([["safe", stamps(this.#safe, diamond)], ["cursor", stamps([this.#cursor], "m-.5-.5h1v1h-1z")]]);
  }

  /** What the brush leaves at the cursor: on its own kind of thing, floor. */
  #thing() {
    const { sketch } = this.#draft;
    return (enemyAt(sketch, this.#cursor)?.kind ?? symbolAt(sketch, this.#cursor)) === this.#brush ? "." : this.#brush;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const cell = this.#field.cellAt(event);
    if (event.button !== 0 || !symbolAt(this.#draft.sketch, cell)) return;
    this.#cursor = cell;
    const thing = this.#thing();
    const changed = this.#draft.edit(paint(this.#draft.sketch, cell, thing));
    if (this.#brush !== "#" && this.#brush !== "player") return;
    this.#stroke = { thing, changed };
    this.element.setPointerCapture(event.pointerId);
  }

  /**
   * A stroke takes in every cell on the way, however fast the pointer moves.
   * @param {Cell} to
   */
  #drag(to) {
    const [stroke, from] = [this.#stroke, this.#cursor];
    const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
    let { sketch } = this.#draft;
    if (steps === 0 || !symbolAt(sketch, to)) return;
    this.#cursor = to;
    if (!stroke) return this.#mark();
    for (let i = stroke.thing === "player" ? steps : 1; i <= steps; i++) {
      const along = (/** @type {number} */ axis) => Math.round(from[axis] + ((to[axis] - from[axis]) * i) / steps);
      sketch = paint(sketch, [along(0), along(1)], stroke.thing);
    }
    if (this.#draft.edit(sketch, stroke.changed)) stroke.changed = true;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const move = moves[event.key];
    if (move) this.#drag([this.#cursor[0] + move[0], this.#cursor[1] + move[1]]);
    else if (event.key === " " || event.key === "Enter") this.#draft.edit(paint(this.#draft.sketch, this.#cursor, this.#thing()));
    else if (event.key === "Delete" || event.key === "Backspace") this.#draft.edit(paint(this.#draft.sketch, this.#cursor, "."));
    else return;
    event.preventDefault();
    announce(`${capital(this.#describe())}, ${place(this.#cursor)}`);
  }

  #describe() {
    const { sketch } = this.#draft;
    const here = (/** @type {Cell} */ cell) => distance(cell, this.#cursor) === 0;
    const enemy = enemyAt(sketch, this.#cursor);
    if (enemy) return speciesOf(this.#catalogue, enemy.kind).creature;
    return (this.#safe.some(here) ? "safe " : "") + (here(sketch.player) ? "rabbit" : symbolNames[symbolAt(sketch, this.#cursor) ?? "#"]);
  }
}
