/** The analysis on show: the curve of winning chances, the verdict on one move, and luck beside error. */

import { lineChart } from "../chart.js";
import { fill, h } from "../dom.js";
import { isolatedName, percent, signed } from "../format.js";
import { complain } from "../notices.js";
import { button, card, dataTable, playerLink } from "../widgets.js";
import { moveName } from "../words.js";
import { SIGNS } from "./analysis.js";

// More would bury the curve. Past this only blunders are marked, and past it again only as dots.
const MOST_SIGNS = 10;

/**
 * @param {import("./feed.js").Feed} feed
 * @param {import("./cursor.js").Cursor} cursor
 * @param {import("./analysis.js").Analysis} analysis
 * @returns {HTMLElement}
 */
export function reviewView(feed, cursor, analysis) {
  const [body, foot, verdict] = [h("div", { class: "stack" }), h("div"), h("p", { class: "verdict" })];
  const near = Math.max(feed.seat, 0);
  const chanceAt = (index) => (near === 0 ? analysis.chances.get(index) : 1 - analysis.chances.get(index));
  let report = null;
  let chart = null;
  let span = 1;
  let askedAtEnd = false;

  function drawReport() {
    report = analysis.report;
    if (!report.moves.length) return fill(body, h("p", { class: "muted" }, "There is no move to analyse."));
    const indexes = [...analysis.chances.keys()];
    span = indexes.at(-1) - cursor.first;
    const point = (index) => [(index - cursor.first) / span, chanceAt(index)];
    const flawed = [...analysis.moves].filter(([, { judgement }]) => judgement && judgement !== "inaccuracy");
    const blunders = flawed.filter(([, { judgement }]) => judgement === "blunder");
    const marked = flawed.length > MOST_SIGNS ? blunders : flawed;
    const marks = marked.map(([index, { judgement: kind }]) => {
      const [x, y] = point(index);
      const sign = marked.length > MOST_SIGNS ? undefined : SIGNS[kind];
      return { x, y, kind, sign, title: `Move ${index - cursor.first}: ${kind}` };
    });
    const label = `Chance that ${isolatedName(feed.match.players[near])} wins, move by move`;
    const onPick = (x) => cursor.go(cursor.first + Math.round(x * span));
    chart = lineChart({ label, points: indexes.map(point), ticks: ["100%", "50%", "0%"], marks, onPick });
    const next = () => cursor.go((flawed.find(([index]) => index > cursor.index) ?? flawed[0])[0]);
    const jump = flawed.length > 0 && button("Next mistake", next, { class: "small" });
    const head = h("div", { class: "row spread" }, h("p", { class: "muted" }, label), jump);
    fill(body, head, chart.element, verdict, totals(report, feed.match.players));
  }

  function draw() {
    const { result, options } = feed.match;
    if (result && !askedAtEnd && !analysis.progress) {
      askedAtEnd = true;
      return void analysis.load().catch(complain);
    }
    if (analysis.report !== report) drawReport();
    chart?.setCursor((cursor.index - cursor.first) / span);
    fill(verdict, verdictOn(cursor.index, feed, analysis, near, chanceAt(cursor.index)));
    const note = (text) => text && h("p", { class: "muted" }, text);
    if (analysis.progress) fill(foot, note(analysis.progress));
    else if (options.rated && !result) fill(foot, note("A rated match is analysed when it is over."));
    else if (report?.version === feed.version) fill(foot);
    else fill(foot, note(analysis.refusal), button("Analyse the moves so far", () => analysis.load()));
  }

  for (const source of [feed, cursor, analysis]) source.addEventListener("change", draw);
  draw();
  return card("Analysis", body, foot);
}

function verdictOn(index, { match, positions }, analysis, near, chance) {
  if (!analysis.chances.has(index)) return "This position is not analysed.";
  const name = (seat) => isolatedName(match.players[seat]);
  const parts = [h("b", {}, `${percent(chance)} for ${name(near)}.`)];
  const note = analysis.moves.get(index);
  if (note && (note.judgement || note.cost >= 0.0005)) {
    const kind = note.judgement && h("b", { class: `verdict-${note.judgement}` }, `${note.judgement}: `);
    const best = moveName(note.best, positions[index - 1]);
    parts.push([kind, `${name(note.seat)} gives up ${(note.cost * 100).toFixed(1)}%. Best was to ${best}.`]);
  } else if (note) {
    parts.push(`${name(note.seat)} had no better move.`);
  }
  const rolls = analysis.rolls.get(index) ?? [];
  if (rolls.length) {
    const { seat } = rolls[0];
    const luck = rolls.reduce((sum, roll) => sum + (roll.seat === seat ? roll.luck : -roll.luck), 0);
    parts.push(`Luck of the dice for ${name(seat)}: ${signed(luck * 100)}%.`);
  }
  return parts.map((part) => [part, " "]);
}

function totals(report, players) {
  const measures = [
    ["Luck", ({ luck }) => `${signed(luck * 100)}%`],
    ["Given up by errors", ({ error }) => percent(error)],
    [`Inaccuracies ${SIGNS.inaccuracy}`, ({ inaccuracies }) => inaccuracies],
    [`Mistakes ${SIGNS.mistake}`, ({ mistakes }) => mistakes],
    [`Blunders ${SIGNS.blunder}`, ({ blunders }) => blunders],
  ];
  const rows = measures.map(([label, value]) =>
    h("tr", {}, h("th", { scope: "row" }, label), report.players.map((player) => h("td", {}, value(player)))),
  );
  return h("div", { class: "totals" }, dataTable(["In all", ...players.map(playerLink)], h("tbody", {}, rows)));
}
