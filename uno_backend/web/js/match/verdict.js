/** The verdict on the move on show, and the ways to the moves worth a look. */

import { fill, h } from "../dom.js";
import { isolatedName, percent } from "../format.js";
import { language, t } from "../i18n.js";
import { button } from "../widgets.js";
import { moveName } from "../words.js";
import { finePercent, isFlawed } from "./analysis.js";
import { tellingFace, twinsIn, twinsView } from "./twins.js";

/** @typedef {import("./feed.js").Feed} Feed */
/** @typedef {import("./analysis.js").Analysis} Analysis */
/** @typedef {import("../dom.js").Child} Child */

const signedPercent = new Intl.NumberFormat(language, { style: "percent", signDisplay: "exceptZero" }).format;

/**
 * A strip whose buttons stay where they are from move to move. It is hidden in a running match without an analysis.
 * @param {Feed} feed
 * @param {import("./cursor.js").Cursor} cursor
 * @param {Analysis} analysis
 * @returns {HTMLElement}
 */
export function mistakeControls(feed, cursor, analysis) {
  const jumps = h("div", { class: "row" });
  const verdict = h("p", { class: "verdict", tabindex: 0 });
  const element = h("section", { class: "card mistakes", "aria-label": t("review.verdict") }, jumps, verdict);

  function drawJumps() {
    const notes = [...analysis.moves];
    const mistakes = notes.filter(([, { judgement }]) => judgement && judgement !== "inaccuracy").map(([at]) => at);
    const [worst] = notes
      .filter(([, note]) => isFlawed(note) && (feed.seat === -1 || note.seat === feed.seat))
      .sort(([, a], [, b]) => b.cost - a.cost);
    const next = () => cursor.go(mistakes.find((index) => index > cursor.index) ?? mistakes[0]);
    const label = feed.seat === -1 ? t("review.worst") : t("review.my_worst");
    fill(
      jumps,
      button(t("review.next_mistake"), next, { class: "small", off: !mistakes.length }),
      button(label, () => cursor.go(worst[0]), { class: "small", off: !worst }),
    );
  }

  function draw() {
    element.hidden = !feed.match.result && !analysis.report;
    fill(verdict, verdictOn(feed, analysis, cursor.index).map((part) => [part, " "]));
  }

  analysis.addEventListener("change", drawJumps);
  for (const source of [feed, cursor, analysis]) source.addEventListener("change", draw);
  drawJumps();
  draw();
  return element;
}

/**
 * @param {Feed} feed
 * @param {Analysis} analysis
 * @param {number} index
 * @returns {Child[]} sentences
 */
function verdictOn(feed, analysis, index) {
  const near = Math.max(feed.seat, 0);
  /** @param {number} chance seat 0's */
  const values = (chance) => ({ name: nameAt(feed, near), chance: percent(near ? 1 - chance : chance) });
  const [now, before] = [analysis.chances.get(index), analysis.chances.get(index - 1)];
  if (now !== undefined) {
    const chance = h("b", {}, t("review.chance", values(now)));
    return [chance, onMove(feed, analysis, index), onRolls(feed, analysis, index)];
  }
  if (analysis.report?.version === feed.version) {
    // All is analysed, so this is an ending that is no move, such as a resignation, or nobody has moved.
    return [before === undefined ? t("review.no_moves") : t("review.ended_early", values(before))];
  }
  return [analysis.progress ?? analysis.refusal ?? t("review.not_analysed")];
}

/**
 * @param {Feed} feed
 * @param {Analysis} analysis
 * @param {number} index
 * @returns {Child}
 */
function onMove(feed, analysis, index) {
  /** @type {import("../types.js").MoveNote | undefined} */
  const note = analysis.moves.get(index);
  if (!note) return null;
  const name = nameAt(feed, note.seat);
  if (!isFlawed(note)) return t("review.no_better", { name });
  const twins = twinsIn(feed, analysis, index);
  const face = twins && t("words.twin", { face: twins.face, other: tellingFace(feed, twins.best, twins.kept) });
  const move = moveName(note.best, feed.positions[index - 1], feed.match.options, face ?? undefined);
  const { judgement } = note;
  return [
    judgement && h("b", { class: `verdict-${judgement}` }, t(`review.judgement.${judgement}`), ": "),
    t("review.gives_up", { name, cost: finePercent(note.cost), move }),
    twins && [" ", button(t("review.why"), () => explain(twinsView(feed, twins)), { class: "why" })],
  ];
}

/**
 * @param {Feed} feed
 * @param {Analysis} analysis
 * @param {number} index
 * @returns {Child}
 */
function onRolls(feed, analysis, index) {
  /** @type {import("../types.js").RollNote[]} */
  const rolls = analysis.rolls.get(index) ?? [];
  if (!rolls.length) return null;
  const { seat } = rolls[0];
  const luck = rolls.reduce((sum, roll) => sum + (roll.seat === seat ? roll.luck : -roll.luck), 0);
  return t("review.roll_luck", { name: nameAt(feed, seat), luck: signedPercent(luck) });
}

/** @param {HTMLElement} content */
function explain(content) {
  const dialog = /** @type {HTMLDialogElement} */ (h("dialog", { class: "card", "aria-label": t("review.why") }));
  dialog.append(content, h("div", { class: "row" }, button(t("review.close"), () => dialog.close())));
  dialog.addEventListener("close", () => dialog.remove());
  document.getElementById("main")?.append(dialog);
  dialog.showModal();
}

/**
 * @param {Feed} feed
 * @param {number} seat
 * @returns {string}
 */
function nameAt(feed, seat) {
  return isolatedName(feed.match.players[seat]);
}
