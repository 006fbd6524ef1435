/** Lists of matches, and paging for any list. */

import { get } from "./api.js";
import { fill, h } from "./dom.js";
import { day, isolatedName, signed, timeLeft } from "./format.js";
import { myId } from "./session.js";
import { button } from "./widgets.js";
import { optionsText } from "./words.js";

/**
 * @param {object} match
 * @param {string} [playerId] from whose side it is told
 * @param {import("./dom.js").Child} [actions] shown in place of its state
 * @returns {HTMLElement}
 */
export function matchRow(match, playerId = undefined, actions = undefined) {
  const seat = match.players.findIndex((player) => player && player.id === playerId);
  const when = match.deadline ? `${timeLeft(match.deadline).text} left` : day(match.ended_at ?? match.created_at);
  const details = h("small", {}, optionsText(match.options), " · ", h("span", { class: "when" }, when));
  const score = match.started_at && (seat === 1 ? match.scores.toReversed() : match.scores).join(" : ");
  const link = h(
    "a",
    { href: `/matches/${match.id}`, "data-key": match.id },
    h("span", { class: "what" }, h("b", {}, title(match, seat)), details),
    !actions && h("span", { class: "state" }, badge(match, seat), h("small", {}, score)),
  );
  return h("li", {}, link, actions);
}

/**
 * Fills `list` with the first page of a route's items.
 * @param {HTMLElement} list
 * @param {{path: string, query: object, row: (item: any) => HTMLElement, empty: string, signal: AbortSignal}} source
 * @returns {Promise<HTMLElement>} what goes below the list: a button for more, or a note that there is nothing
 */
export async function paged(list, { path, query, row, empty, signal }) {
  const foot = h("div", { class: "list-foot" });
  async function add(cursor) {
    const page = await get(path, { ...query, cursor }, signal);
    const rows = page.items.map(row);
    list.append(...rows);
    if (cursor) rows[0]?.querySelector("a").focus();
    const nothing = !list.children.length && h("p", { class: "muted" }, empty);
    fill(foot, nothing, page.next && button("Show more", () => add(page.next)));
  }
  await add(null);
  return foot;
}

function title({ players, challenged, matchmaking, options }, seat) {
  const other = players[1] ?? challenged;
  if (seat === 1) return `vs ${isolatedName(players[0])}`;
  if (seat === -1) return [players[0], other].filter(Boolean).map(isolatedName).join(" vs ");
  if (other) return `vs ${isolatedName(other)}`;
  if (matchmaking) return "Search for an opponent";
  return options.listed ? "Table in the lobby" : "Invitation by link";
}

function badge({ status, turn, players, result, rating_changes: changes }, seat) {
  const tag = (text, kind = "") => h("span", { class: `tag ${kind}` }, text);
  if (status === "open") return tag("Waiting");
  if (status === "cancelled") return tag("Cancelled");
  if (status === "active") {
    if (seat === -1 || players[seat].id !== myId()) return tag("Live", "good");
    return turn === seat ? tag("Your turn", "urgent") : tag("Their turn");
  }
  if (seat === -1) return tag("Replay");
  const change = changes ? ` ${signed(changes[seat])}` : "";
  if (result.winner === null) return tag(`No winner${change}`);
  return result.winner === seat ? tag(`Won${change}`, "good") : tag(`Lost${change}`, "bad");
}
