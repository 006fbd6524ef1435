/** A dialog with the six faces of every die on the table. It is apart from the hand, where a tap places a die. */

import { die } from "../dice.js";
import { h } from "../dom.js";
import { isolatedName } from "../format.js";
import { t } from "../i18n.js";
import { button } from "../widgets.js";
import { facesView } from "./faces.js";

/**
 * @param {import("./feed.js").Feed} feed
 * @param {import("../types.js").Position} position
 */
export function showFaces(feed, { hands, line }) {
  const near = Math.max(feed.seat, 0);
  const groups = [near, 1 - near].map((seat) =>
    group(feed, t("play.hand_of", { name: isolatedName(feed.match.players[seat]) }), hands[seat] ?? []),
  );
  const close = button(t("play.close"), () => dialog.close(), { class: "small", "data-key": "close faces" });
  const head = h("div", { class: "row spread" }, h("h2", {}, t("play.faces_title")), close);
  const content = [head, groups, group(feed, t("play.line"), line)];
  const dialog = /** @type {HTMLDialogElement} */ (
    h("dialog", { class: "card inspect", "aria-label": t("play.faces_title") }, content)
  );
  dialog.addEventListener("close", () => dialog.remove());
  // A turn that comes meanwhile must not run out behind it.
  const waiting = feed.match.turn !== feed.seat;
  const onChange = () => waiting && feed.match.turn === feed.seat && dialog.close();
  feed.addEventListener("change", onChange);
  dialog.addEventListener("close", () => feed.removeEventListener("change", onChange));
  document.getElementById("main")?.append(dialog);
  dialog.showModal();
}

/**
 * @param {import("./feed.js").Feed} feed
 * @param {string} title
 * @param {import("../types.js").Position["line"]} dice
 * @returns {import("../dom.js").Child}
 */
function group(feed, title, dice) {
  const rows = dice.map((face) => h("li", {}, die(face), facesView(feed, face.die)));
  return rows.length > 0 && [h("h3", {}, title), h("ul", { class: "stack" }, rows)];
}
