/** Tells apart two dice that show the same face, where the best move places one of them. */

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { faceName } from "../words.js";
import { isFlawed } from "./analysis.js";
import { facesOf, facesView } from "./faces.js";

/**
 * @typedef {object} Twins
 * @property {string} face the name of what both show
 * @property {number} best the die to place
 * @property {number} kept the die to keep
 * @property {boolean} swapped whether the player placed the one to keep
 */

/**
 * @param {import("./feed.js").Feed} feed
 * @param {import("./analysis.js").Analysis} analysis
 * @param {number} index of the position after the move
 * @returns {Twins | null} null unless another die was best, and its face does not say which
 */
export function twinsIn(feed, analysis, index) {
  /** @type {import("../types.js").MoveNote | undefined} */
  const note = analysis.moves.get(index);
  if (!note || !isFlawed(note) || note.best.die === note.move.die) return null;
  /** @type {import("../types.js").Die[]} */
  const hand = feed.positions[index - 1].hands[note.seat] ?? [];
  const best = hand.find(({ die }) => die === note.best.die);
  if (!best) return null;
  const alike = hand.filter((each) => each !== best && faceName(each) === faceName(best));
  const played = alike.find(({ die }) => die === note.move.die);
  const kept = played ?? alike[0];
  return kept ? { face: faceName(best), best: best.die, kept: kept.die, swapped: Boolean(played) } : null;
}

/**
 * @param {import("./feed.js").Feed} feed
 * @param {number} die
 * @param {number} twin
 * @returns {string} a face of `die` that `twin` lacks: its wild, +1 or +2 if that will do, as those come last
 */
export function tellingFace(feed, die, twin) {
  const [own, others] = [die, twin].map((each) => facesOf(feed, each).map(faceName));
  return own.filter((name) => !others.includes(name)).at(-1) ?? own[0];
}

/**
 * @param {import("./feed.js").Feed} feed
 * @param {Twins} twins
 * @returns {HTMLElement}
 */
export function twinsView(feed, { face, best, kept, swapped }) {
  /** @type {(caption: string, die: number) => HTMLElement} */
  const figure = (caption, die) => h("figure", {}, h("figcaption", {}, caption), facesView(feed, die));
  return h(
    "div",
    { class: "stack twins" },
    h("p", {}, t("review.twins", { face })),
    figure(t("review.twins_place"), best),
    figure(swapped ? t("review.twins_played") : t("review.twins_keep"), kept),
    h("p", {}, t("review.twins_why", { kept: tellingFace(feed, kept, best), placed: tellingFace(feed, best, kept) })),
  );
}
