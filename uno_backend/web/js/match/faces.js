/** The six faces of one die. */

import { die, parseFace } from "../dice.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";

/**
 * @param {import("./feed.js").Feed} feed
 * @param {number} dieNumber
 * @returns {{color: string | null, symbol: string}[]} from the set that the match is played with
 */
export function facesOf(feed, dieNumber) {
  /** @type {import("../types.js").Position} */
  const opening = feed.positions[0];
  const [created] = opening.events;
  return created.type === "match_created" ? created.data.dice[dieNumber].map(parseFace) : [];
}

/**
 * @param {import("./feed.js").Feed} feed
 * @param {number} dieNumber
 * @returns {HTMLElement}
 */
export function facesView(feed, dieNumber) {
  const faces = facesOf(feed, dieNumber).map((face) => die(face));
  return h("div", { class: "faces", role: "group", "aria-label": t("faces.label") }, faces);
}
