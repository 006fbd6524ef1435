/** The analysis on show: the curve of winning chances, and luck beside error. */

import { lineChart } from "../chart.js";
import { fill, h } from "../dom.js";
import { isolatedName, percent } from "../format.js";
import { t } from "../i18n.js";
import { complain } from "../notices.js";
import { button, card } from "../widgets.js";
import { SIGNS } from "./analysis.js";
import { totalsView } from "./totals.js";
import { twinsIn, twinsView } from "./twins.js";

export { mistakeControls } from "./verdict.js";

// More would bury the curve. Past this only blunders are marked, and past it again only as dots.
const MOST_SIGNS = 10;

/**
 * @param {import("./feed.js").Feed} feed
 * @param {import("./cursor.js").Cursor} cursor
 * @param {import("./analysis.js").Analysis} analysis
 * @returns {HTMLElement}
 */
export function reviewView(feed, cursor, analysis) {
  const [body, foot, twinDice] = [h("div", { class: "stack" }), h("div"), h("div", { class: "stack" })];
  const near = Math.max(feed.seat, 0);
  const chanceAt = (index) => (near === 0 ? analysis.chances.get(index) : 1 - analysis.chances.get(index));
  let report = null;
  let chart = null;
  let span = 1;
  let askedAtEnd = false;

  function drawReport() {
    report = analysis.report;
    if (!report.moves.length) return fill(body, h("p", { class: "muted" }, t("review.no_moves")));
    const indexes = [...analysis.chances.keys()];
    span = indexes.at(-1) - cursor.first;
    const point = (index) => [(index - cursor.first) / span, chanceAt(index)];
    const flawed = [...analysis.moves].filter(([, { judgement }]) => judgement && judgement !== "inaccuracy");
    const blunders = flawed.filter(([, { judgement }]) => judgement === "blunder");
    const marked = flawed.length > MOST_SIGNS ? blunders : flawed;
    const marks = marked.map(([index, { judgement: kind }]) => {
      const [x, y] = point(index);
      const sign = marked.length > MOST_SIGNS ? undefined : SIGNS[kind];
      const title = t("review.mark", { move: index - cursor.first, judgement: t(`review.judgement.${kind}`) });
      return { x, y, kind, sign, title };
    });
    const label = t("review.chart", { name: isolatedName(feed.match.players[near]) });
    const onPick = (x) => cursor.go(cursor.first + Math.round(x * span));
    chart = lineChart({ label, points: indexes.map(point), ticks: [1, 0.5, 0].map(percent), marks, onPick });
    fill(body, h("p", { class: "muted" }, label), chart.element, twinDice, totalsView(report, feed.match.players));
  }

  function draw() {
    const { result, options } = feed.match;
    if (result && !askedAtEnd && !analysis.progress) {
      askedAtEnd = true;
      return void analysis.load().catch(complain);
    }
    if (analysis.report !== report) drawReport();
    chart?.setCursor((cursor.index - cursor.first) / span);
    const twins = twinsIn(feed, analysis, cursor.index);
    fill(twinDice, twins && twinsView(feed, twins));
    const note = (text) => text && h("p", { class: "muted" }, text);
    if (analysis.progress) fill(foot, note(analysis.progress));
    else if (options.rated && !result) fill(foot, note(t("review.rated_later")));
    else if (report?.version === feed.version) fill(foot);
    else fill(foot, note(analysis.refusal), button(t("review.analyse"), () => analysis.load()));
  }

  for (const source of [feed, cursor, analysis]) source.addEventListener("change", draw);
  draw();
  return card(t("review.title"), body, foot);
}
