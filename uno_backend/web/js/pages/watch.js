/** Public matches: those that run, and those to replay. */

import { h } from "../dom.js";
import { matchRow, paged } from "../lists.js";
import { setTitle } from "../router.js";
import { card } from "../widgets.js";

/** @type {import("../router.js").Page} */
export async function watchPage({ signal }) {
  setTitle("Watch");
  async function section(title, status, empty) {
    const list = h("ul", { class: "matches" });
    const source = { path: "/v1/matches", query: { status, limit: 12 }, row: (each) => matchRow(each), empty, signal };
    return card(title, list, await paged(list, source));
  }
  const sections = await Promise.all([
    section("Running now", "active", "No match is running."),
    section("Replays", "finished", "No match has finished yet."),
  ]);
  return h("div", { class: "stack" }, h("h1", {}, "Watch"), h("div", { class: "columns" }, sections));
}
