// What a player's games say across them all.

import { useTool } from "../shell/api.js";
import { button, figures } from "../shell/controls.js";
import { fill, h, set } from "../shell/dom.js";
import { clockText } from "../shell/messages.js";
import { number, t } from "../shell/words.js";
import { openGame, selectionOf } from "./open.js";
import { colourName, dataRow, dataTable, percent, shareBar } from "./tables.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Phase, CollectionRecord as Results, Report, Slip } from "./protocol.js" */
/** @import { Context, Tab } from "./screen.js" */

/** A longer table shows this many rows until all are asked for. */
const firstRows = 10;

/** @type {Record<string, string>} */
const phaseNames = { opening: t("phase|Opening"), middlegame: t("phase|Middlegame"), endgame: t("phase|Endgame") };

/**
 * @param {Context} context
 * @returns {Tab}
 */
export function report({ place, overview }) {
  const element = h("div", { class: "collection-report" });
  /** @type {Set<string>} the titles of the tables that show all their rows */
  const expanded = new Set();

  /**
   * @param {string} title
   * @param {string[]} heads
   * @param {HTMLElement[]} rows
   */
  function section(title, heads, rows) {
    const hide = () => rows.forEach((row, i) => (row.hidden = i >= firstRows && !expanded.has(title)));
    const more = button(t("Show all %d", rows.length), () => {
      expanded.add(title);
      hide();
      more.remove();
    });
    hide();
    return rows.length > 0 && h("section", { class: "stack" },
      h("h2", {}, title), dataTable(title, heads, rows), rows.some((row) => row.hidden) && h("div", {}, more));
  }

  /** @param {Report} found */
  function sections({ all, colours, openings, phases, clocks, slips }) {
    const results = [t("column|Games"), t("Won, drawn, lost"), t("column|Score"), t("column|Accuracy"), t("First error at move")];
    const errors = [t("column|Moves"), t("column|Accuracy"), t("column|Mistakes"), t("column|Blunders"), t("Blunders in 100 moves")];
    return [
      figures({ [t("column|Games")]: number(all.games), [t("column|Score")]: percent(all.score), [t("column|Accuracy")]: percent(all.accuracy) }),
      all.reviewed === 0 && h("p", { class: "notice" }, t("Review the games to see your accuracy and where it goes wrong.")),
      section(t("By colour"), [t("filter|Your colour"), ...results],
        colours.filter((record) => record.games > 0).map((record) => dataRow(colourName(record.colour), ...resultCells(record)))),
      section(t("By phase"), [t("column|Phase"), ...errors],
        phases.filter((phase) => phase.moves > 0).map((phase) => dataRow(phaseNames[phase.name], ...errorCells(phase)))),
      section(t("By time left"), [t("Left on the clock"), ...errors], clocks.map((range) => dataRow(rangeName(range), ...errorCells(range)))),
      section(t("Where your openings first go wrong"), [t("column|Played"), t("column|Better"), t("column|Games"), t("column|Opening")],
        slips.map((slip) => slipRow(slip, () => openGame(place.name, slip.game, slip.fen)))),
      section(t("By opening"), [t("column|Opening"), t("filter|Your colour"), ...results],
        openings.map((record) => dataRow(record.opening || t("Without a name"), colourName(record.colour), ...resultCells(record)))),
    ];
  }

  return {
    element,
    async refresh(signal) {
      if (overview.player) fill(element, sections(await useTool("collection", "report", selectionOf(place), signal)));
      else fill(element, h("p", { class: "notice" }, t("A report is about one player. Say above which of them you are.")));
    },
  };
}

/**
 * @param {Results} record
 * @returns {Child[]}
 */
function resultCells({ games, won, drawn, lost, score, accuracy, slips, slipMove }) {
  const bar = shareBar(t("%d won, %d drawn, %d lost", won, drawn, lost), { won, drawn, lost });
  return [number(games), bar, percent(score), percent(accuracy), slips > 0 ? t("%.0f, in %d games", slipMove ?? 0, slips) : "–"];
}

/** @param {Omit<Phase, "name">} errors */
function errorCells({ moves, accuracy, mistakes, blunders }) {
  const rate = number((100 * blunders) / moves, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  return [number(moves), percent(accuracy), number(mistakes), number(blunders), rate];
}

/** @param {{from: number, to: number}} range in seconds */
function rangeName({ from, to }) {
  return to === 0 ? t("%s or more", clockText(1000 * from)) : `${clockText(1000 * from)}–${clockText(1000 * to)}`;
}

/**
 * @param {Slip} slip
 * @param {() => unknown} open
 */
function slipRow(slip, open) {
  const played = set(button(slip.played, open), { class: "text-button", title: t("Open the game at this move") });
  return dataRow(played, slip.better, number(slip.games), slip.opening || t("Without a name"));
}
