import { useTool } from "../shell/api.js";
import { fill, h, svg } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { bars, chip, chipList, column, fillChips, panel } from "./panels.js";
import { arrow, positionFormat, positionOf, PositionView, smallPiece, squareOf, startPosition, tint } from "./position.js";

/** @import { BitboardStep, BoardLesson, BoardStep, Mailbox } from "./protocol.js" */
/** @import { Part, Told } from "./stepper.js" */

/** @type {Part["code"]} */
const mailboxCode = [
  [0, t("for each piece on my list:")],
  [1, t("for each of its offsets, add it to the cell:")],
  [2, t("learn|the border: stop")],
  [2, t("a friend, or a piece in the way: stop")],
  [2, t("else list the move; slide on unless it captures")],
  [0, t("for each move on the list:")],
  [1, t("make it, and push it on the stack")],
  [1, t("if my king is attacked: drop it")],
  [1, t("pop the stack, to undo it")],
];

/** @type {Part["code"]} */
const bitboardCode = [
  [0, t("learn|for each of my pieces:")],
  [1, t("attacks = table[piece, square, occupied]")],
  [1, t("learn|open = attacks AND mask")],
  [1, t("legal = open, held to any pin or check")],
];

/** @type {Record<string, string>} the events that refuse a step */
const filters = {
  border: t("learn|off the board"),
  friend: t("learn|onto a friend"),
  blocked: t("learn|through a piece"),
  "nothing-to-take": t("learn|nothing to take"),
  attacked: t("learn|castling through check"),
  exposed: t("learn|king left in check"),
};

/** @param {number} offset */
const signed = (offset) => (offset > 0 ? `+${offset}` : `−${-offset}`);

/** @param {string} hex */
const cellsOfBits = (hex) => [...BigInt(`0x${hex}`).toString(2)].toReversed().flatMap((bit, i) => (bit === "1" ? [21 + (i % 8) + 10 * Math.floor(i / 8)] : []));

/** @type {(name: string, hex: string | undefined, current: boolean) => HTMLElement} */
function bitboard(name, hex, current) {
  const ones = hex ? cellsOfBits(hex) : [];
  const bits = Array.from({ length: hex ? 64 : 0 }, (_, i) => {
    const [x, y] = [i % 8, Math.floor(i / 8)];
    const one = ones.includes(91 + x - 10 * y);
    return [one && svg("rect", { x: x + 0.05, y: y + 0.05, width: 0.9, height: 0.9, rx: 0.15 }), svg("text", { class: one ? null : "zero", x: x + 0.5, y: y + 0.73 }, Number(one))];
  });
  return h("figure", { class: current ? "current" : null }, h("figcaption", {}, name),
    svg("svg", { class: "matrix", viewBox: "0 0 8 8", "aria-hidden": true }, bits.flat()), h("code", {}, hex ? `0x${hex}` : "…"));
}

class BoardView {
  offsets = chipList();
  lists = h("div", { class: "stack lists" });
  moves = chipList(3);
  refused = h("dl", { class: "tally" });
  stack = chipList();
  sets = h("div", { class: "bitboards" });
  mailboxPanels = column(
    panel(t("learn|The piece lists"), this.lists), panel(t("learn|This piece's offsets"), this.offsets), panel(t("learn|The move list"), this.moves),
    panel(t("The undo stack, top last"), this.stack), panel(t("learn|Refused so far"), this.refused));
  bitboardPanel = panel(t("learn|Four words of 64 bits"), this.sets);

  /** @param {ConstructorParameters<typeof PositionView>[1]} edit */
  constructor(edit) {
    this.position = new PositionView(true, edit);
    this.bitboardPanel.hidden = true;
    this.panels = [panel(t("learn|120 cells"), [this.position.picture, this.position.tools]), this.mailboxPanels, this.bitboardPanel];
  }

  /**
   * @param {BoardLesson} lesson
   * @param {string[]} played
   * @returns {Part[]}
   */
  parts({ setting, start, mailbox, bitboards }, played) {
    const enter = (/** @type {boolean} */ bits) => {
      this.position.offer(setting, played);
      [this.mailboxPanels.hidden, this.bitboardPanel.hidden] = [bits, !bits];
    };
    const last = mailbox.steps.length + 1;
    const count = setting.legal.length;
    return [{
      title: t("learn|The 10×12 board"), code: mailboxCode, last, picture: () => mailbox.picture,
      show: (frame) => {
        enter(false);
        const step = mailbox.steps[frame - 1];
        this.#drawMailbox(start, mailbox.steps, frame);
        if (step) return tell(step, start);
        return frame > 0
          ? { lines: [], says: t("Legal moves: %d. Step on, to find the same moves without trying any.", count) }
          : { lines: [], says: t("The board is one array of 120 cells: a1 is 21, and h8 is 98. Adding 10 goes up a rank, and adding 1 goes right.") };
      },
    }, {
      title: t("learn|Bitboards"), code: bitboardCode, last: 3 * bitboards.steps.length, picture: () => bitboards.picture,
      show: (frame) => {
        enter(true);
        const [step, stage] = [bitboards.steps[Math.ceil(frame / 3) - 1], frame && ((frame - 1) % 3) + 1];
        this.#drawBitboards(start, step, stage);
        return tellBits(step, stage);
      },
    }];
  }

  /**
   * @param {Mailbox} start
   * @param {BoardStep[]} steps
   * @param {number} frame
   */
  #drawMailbox(start, steps, frame) {
    const [seen, step] = [steps.slice(0, frame), steps[frame - 1]];
    const board = seen.findLast((each) => each.board)?.board ?? start;
    const own = (/** @type {BoardStep} */ each) => step && !step.board && !each.board && each.from === step.from && each.event !== "picked";
    const refused = (/** @type {BoardStep} */ { event }) => event in filters;
    this.position.draw(board.cells,
      [step && tint(step.from, "chosen"), ...seen.filter(own).map((each) => tint(each.to, refused(each) ? "refused" : "listed"))],
      [step && step.event !== "picked" && arrow(step.from, step.to, refused(step) ? "refused" : "")]);
    const offsets = [...new Set(steps.filter((each) => own(each) && !each.castle).map(({ offset }) => offset))];
    fillChips(this.offsets, offsets, (offset) => chip(signed(offset), offset === step.offset && "current"));
    const active = step?.event === "pushed" ? step.to : step?.from;
    fill(this.lists, [board.white, board.black].map((cells) =>
      fillChips(chipList(), cells, (cell) => chip([smallPiece(board.cells[cell]), cell], cell === active && "current"))));
    const fates = new Map(seen.filter((each) => each.board).map(({ move, event }) => [move, { pushed: "current", kept: "good", exposed: "spent" }[event]]));
    fillChips(this.moves, seen.filter(({ event }) => event === "listed"), (each) => chip(each.move, each === step ? "current" : fates.get(each.move)), 80);
    fillChips(this.stack, board.stack, ({ move, moved, captured }, i) =>
      chip([smallPiece(moved), move, captured && " ×", captured && smallPiece(captured)], i >= start.stack.length && "current"), 200);
    fill(this.refused, Object.entries(filters).map(([event, name]) =>
      h("div", { class: event === step?.event ? "bad" : null }, h("dt", {}, name), h("dd", { class: "figure" }, seen.filter((each) => each.event === event).length))));
  }

  /**
   * @param {Mailbox} start
   * @param {BitboardStep | undefined} step
   * @param {number} stage from 1 to 3
   */
  #drawBitboards(start, step, stage) {
    const shown = step && [step.attacks, step.open, step.legal][stage - 1];
    this.position.draw(start.cells, step && shown ? [tint(step.cell, "chosen"), ...cellsOfBits(shown).map((cell) => tint(cell, "listed"))] : [], []);
    fill(this.sets,
      bitboard(t("learn|attacks"), step?.attacks, stage === 1), bitboard(t("learn|mask"), stage > 1 ? step?.mask : undefined, false),
      bitboard(t("learn|open"), stage > 1 ? step?.open : undefined, stage === 2), bitboard(t("learn|legal"), stage > 2 ? step?.legal : undefined, stage === 3));
  }
}

/** @type {(step: BoardStep, start: Mailbox) => Told} */
function tell({ event, from, to, offset, move, castle, board }, start) {
  const sum = `${to - offset} ${offset < 0 ? "−" : "+"} ${Math.abs(offset)} = ${to}`;
  const captures = start.cells[to] !== ".";
  /** @type {Record<string, [number[], () => string]>} */
  const told = {
    picked: [[0], () => t("The list says that a piece stands on cell %d, which is %s. Nobody has to search the board for it.", from, squareOf(from))],
    border: [[1, 2], () => t("%s: the border. One look at the cell tells that the step has left the board.", sum)],
    friend: [[1, 3], () => t("%s: a piece of the same side stands there.", sum)],
    blocked: [[1, 3], () => (castle
      ? t("No castling on this side: a piece stands on %s.", squareOf(to))
      : t("%s: a piece is in the way, and a pawn cannot take straight ahead.", sum))],
    "nothing-to-take": [[1], () => t("%s: empty. A pawn steps aside only to capture.", sum)],
    attacked: [[1], () => t("No castling on this side: the king would be attacked on %s.", squareOf(to))],
    listed: [[1, 4], () => (castle ? t("The way between king and rook is empty and safe, so castling, %s, goes on the list.", move)
      : captures ? t("%s: an enemy. The capture %s goes on the list, and nothing slides past it.", sum, move)
        : t("%s: empty, so %s goes on the list.", sum, move))],
    pushed: [[5, 6], () => (board?.stack.at(-1)?.captured
      ? t("%s is made. The captured piece leaves its list, and the stack keeps it for the undo.", move)
      : t("%s is made, and goes on the stack. Is the king attacked now?", move))],
    kept: [[8], () => t("The king was safe, so %s is legal. The stack puts everything back.", move)],
    exposed: [[7, 8], () => t("%s left the king in check, so it is dropped. The stack puts everything back.", move)],
  };
  const [lines, says] = told[event];
  return { lines, says: says() };
}

/** @type {(step: BitboardStep | undefined, stage: number) => Told} */
function tellBits(step, stage) {
  if (!step) return { lines: [0], says: t("A bitboard is a set of squares in one number: bit 0 is a1, and bit 63 is h8. One operation works on all 64 squares.") };
  const pawn = step.piece.toLowerCase() === "p";
  const says = [
    t("One look in a table gives every square that the piece on %s attacks. No border is needed.", step.square),
    pawn ? t("A pawn's mask is the enemy's pieces. One AND keeps its captures.")
      : t("The mask has a 0 for each friend. One AND removes them all."),
    step.pinned ? t("This piece is pinned, so a further AND keeps it on the line to its king. No move has to be tried.")
      : t("Further masks keep the king out of check; a pawn's steps and castling are added. Squares to go to: %d.", cellsOfBits(step.legal).length),
  ];
  return { lines: [stage], says: says[stage - 1] };
}

/** @param {BoardLesson} lesson */
function results({ mailbox, bitboards }) {
  const [ten, bits] = [t("learn|The 10×12 board"), t("learn|Bitboards")];
  return [
    bars(t("Cells looked at, or sets looked up"), [[ten, mailbox.steps.filter((step) => !step.board && step.event !== "picked").length], [bits, bitboards.steps.length]]),
    bars(t("Moves made only to test them"), [[ten, mailbox.steps.filter(({ event }) => event === "pushed").length], [bits, 0]]),
    h("p", { class: "small" }, t("Both find the same moves. To time them on your computer, run “petak chess compare”.")),
  ];
}

const pin = positionOf("4r1k1/5pp1/8/p2p4/4P2p/2n5/4N2P/R3K3 w Q - 0 1", "e4d5", "c3d5");

/** @type {import("./lesson.js").Lesson<import("./position.js").ChessInput>} */
export const board = {
  name: "board",
  emblem: "wN",
  title: t("learn|The 10×12 board"),
  summary: t("Offsets, a border, piece lists and an undo stack. Then the same moves as bitboards."),
  idea: t("How does a program know the legal moves? Put the 64 squares inside a border, in one array, and a step becomes an addition. List what each piece could do, then try each move and drop those that leave the king in check."),
  exercises: [
    t("The knight on e2 lists many moves and keeps none. Why?"),
    t("Why are there two rows of border below the board, but one column at each side? Follow a knight in a corner."),
    t("Play a capture and undo it. What must the stack remember?"),
  ],
  format: positionFormat,
  pace: 1,
  start: pin,
  examples: [
    [t("learn|A pin"), pin],
    [t("learn|A knight in a corner"), positionOf("4k3/7p/8/8/8/8/8/N3K3 w - - 0 1")],
    [t("learn|The start"), startPosition],
  ],
  open(_, edit) {
    const view = new BoardView(edit);
    return {
      panels: view.panels,
      options: [],
      async run(input, signal) {
        const lesson = await useTool("learn", "board", input, signal);
        const command = `petak chess trace --algorithm mailbox --fen "${lesson.setting.fen}"`;
        return { parts: view.parts(lesson, input.moves), results: results(lesson), command };
      },
    };
  },
};
