// The workshop's drawing board and its brushes.

import { h, set } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { announce } from "../shell/messages.js";
import { write } from "../shell/table.js";
import { t } from "../shell/words.js";
import { enemyAt, hasExit, holds, paint, symbolAt, thingAt, withWaypoint } from "./draft.js";
import { Field } from "./field.js";
import { creature } from "./figure.js";
import { diamond, distance, ring, routePath, square, stamps } from "./shapes.js";
import { capital, place, speciesOf } from "./words.js";

/** @import { Draft } from "./draft.js" */
/** @import { Catalogue, Sneak, Verdict } from "./protocol.js" */
/** @import { Cell } from "./shapes.js" */

/** @type {Record<string, Cell>} */
const moves = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Record<string, string>} */
const symbolNames = { "#": t("Wall"), ".": t("Floor"), " ": t("Floor"), o: t("Carrot"), exit: t("Exit") };

export class Editor {
  #field = new Field();
  element = this.#field.element;
  #brush = "#";
  /** @type {Cell} */
  #cursor = [0, 0];
  /** @type {Partial<Verdict & Sneak>} */
  #verdict = {};
  /** Which of the enemies is the guard whose patrol is drawn, or -1. */
  guard = -1;
  /** Called when that guard is another, or has changed. */
  onchoose = () => {};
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
      role: "application", "aria-label": t("Map. The arrow keys move a cursor, and Space draws."), tabindex: 0,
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
      this.#verdict = {};
      const guards = sketch.enemies.map((_, i) => i).filter((i) => this.isGuard(i));
      const underCursor = guards.find((i) => distance(sketch.enemies[i].cell, this.#cursor) === 0);
      this.choose(guards.includes(this.guard) && this.#brush !== "guard" ? this.guard : underCursor ?? guards.at(-1) ?? -1);
    });
  }

  /** @param {number} i */
  isGuard(i) {
    return hasExit(this.#draft.sketch) || this.#draft.sketch.enemies[i].kind === "guard";
  }

  /** @param {number} guard */
  choose(guard) {
    this.guard = guard;
    this.showVerdict(this.#verdict);
    this.onchoose();
  }

  /** @param {Partial<Verdict & Sneak>} verdict */
  showVerdict(verdict) {
    const { enemies, exits } = this.#draft.sketch;
    this.#verdict = verdict;
    this.#field.light({ ...verdict, exits });
    this.#field.cast(enemies.length).slice(1).forEach(({ element }, i) =>
      set(element, { "data-number": this.isGuard(i) ? i + 1 : null, "data-chosen": i === this.guard, "data-closes": verdict.closers?.includes(i) ?? false }));
    this.#mark();
  }

  /** The choice of what to draw, with a line about the chosen one. */
  palette() {
    const about = h("p", { class: "muted small about" });
    /** @type {[thing: string, name: string, picture: Element, about: string][]} */
    const brushes = [
      ["#", t("Wall"), h("i", { class: "brick" }), t("Drag to draw walls. Start on a wall to rub them out.")],
      ["o", t("Carrot"), creature("power"), t("A carrot counts when you play the map in real time.")],
      ["player", t("Rabbit"), creature("player"), t("Choose the cell where the player starts.")],
    ];
    for (const { kind, label, creature: name, habit } of this.#catalogue.species) {
      brushes.push([kind, capital(label), creature(kind), t("The %s. %s Click one to take it away.", name, habit)]);
    }
    brushes.push(
      ["patrol", t("Patrol"), icon("again"), t("Click a guard, and then the cells that it visits round and round. Click one again to drop it.")],
      ["exit", t("Exit"), h("i", { class: "burrow" }), t("With an exit, the verdict is whether the rabbit can get there unseen.")],
    );
    write(about, brushes[0][3]);
    return h("fieldset", { class: "field" }, h("legend", { class: "label" }, t("brush|Draw")),
      h("div", { class: "palette" }, brushes.map(([thing, name, picture, line]) => h("label", {},
        h("input", { type: "radio", name: "brush", checked: thing === this.#brush, onchange: () => {
          this.#brush = thing;
          write(about, line);
        } }), picture, name))),
      about);
  }

  #mark() {
    const { safe, reached, path = [] } = this.#verdict;
    this.#field.mark([
      ["safe", stamps(safe ?? reached ?? [], diamond)], ["way", routePath(path.filter((cell, i) => i === 0 || distance(cell, path[i - 1]) > 0))],
      ["waypoint", stamps(this.#draft.sketch.enemies[this.guard]?.patrol ?? [], ring)], ["cursor", stamps([this.#cursor], square)],
    ]);
  }

  /** What the brush leaves at the cursor: on its own kind of thing, floor. */
  #thing() {
    return thingAt(this.#draft.sketch, this.#cursor) === this.#brush ? "." : this.#brush;
  }

  /** Uses the brush at the cursor, and returns whether the sketch changed. */
  #draw() {
    const { sketch } = this.#draft;
    if (this.#brush !== "patrol") return this.#draft.edit(paint(sketch, this.#cursor, this.#thing()));
    const guard = sketch.enemies.findIndex(({ cell }, i) => this.isGuard(i) && distance(cell, this.#cursor) === 0);
    if (guard < 0) return this.guard >= 0 && this.#draft.edit(withWaypoint(sketch, this.guard, this.#cursor));
    this.choose(guard);
    return false;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const cell = this.#field.cellAt(event);
    if (event.button !== 0 || !symbolAt(this.#draft.sketch, cell)) return;
    this.#cursor = cell;
    const thing = this.#thing();
    const changed = this.#draw();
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
    else if (event.key === " " || event.key === "Enter") this.#draw();
    else if (event.key === "Delete" || event.key === "Backspace") this.#draft.edit(paint(this.#draft.sketch, this.#cursor, "."));
    else return;
    event.preventDefault();
    announce(`${capital(this.#describe())}, ${place(this.#cursor)}`);
  }

  #describe() {
    const { sketch } = this.#draft;
    const [cursor, enemy] = [this.#cursor, enemyAt(sketch, this.#cursor)];
    if (enemy) return speciesOf(this.#catalogue, enemy.kind).creature;
    return [
      distance(sketch.player, cursor) === 0 ? t("Rabbit") : symbolNames[thingAt(sketch, cursor) ?? "#"],
      holds(this.#verdict.safe ?? this.#verdict.reached, cursor) && t("cell|safe"),
      holds(this.#verdict.lit, cursor) && t("in a guard's sight"),
      holds(sketch.enemies[this.guard]?.patrol, cursor) && t("on the patrol"),
    ].filter(Boolean).join(", ");
  }
}
