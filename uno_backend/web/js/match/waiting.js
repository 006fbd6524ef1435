/** A match that has not started: an invitation, a challenge, a table in the lobby or a search. */

import { pause } from "../api.js";
import { die } from "../dice.js";
import { h } from "../dom.js";
import { isolatedName } from "../format.js";
import { post, takeSeat } from "../outbox.js";
import { go } from "../router.js";
import { myId } from "../session.js";
import { button, copyButton, field } from "../widgets.js";
import { optionsText, resultText } from "../words.js";

const SEARCH_SECONDS = 15;
const FACES = [["red", "3"], ["yellow", "5"], ["blue", "2"]];

/**
 * @param {import("./feed.js").Feed} feed
 * @returns {HTMLElement}
 */
export function waitingView(feed) {
  const { match } = feed;
  const [title, ...content] = situation(feed);
  const dice = FACES.map(([color, symbol]) => die({ color, symbol }));
  return h(
    "section",
    { class: "card narrow waiting" },
    h("div", { class: match.result ? "toss" : "toss restless", "aria-hidden": "true" }, dice),
    h("h1", {}, title),
    h("p", { class: "muted" }, optionsText(match.options)),
    content,
  );
}

/**
 * Players are paired only when one of them asks, so whoever waits in matchmaking keeps asking.
 * @param {import("./feed.js").Feed} feed
 */
export async function keepSearching(feed) {
  while (feed.match.matchmaking && feed.seat === 0 && feed.match.status === "open") {
    await pause(SEARCH_SECONDS, feed.signal);
    await feed.update();
    if (feed.match.status !== "open") return;
    const found = await takeSeat("/v1/matchmaking", feed.match.options);
    if (found.id === feed.match.id) continue;
    // Mine has ended since I looked, and this is a search that I did not ask for.
    if (found.status === "open") await post(`/v1/matches/${found.id}/cancel`);
    else if (!feed.signal.aborted) go(`/matches/${found.id}`);
    return;
  }
}

function situation(feed) {
  const { id, players, challenged, result, matchmaking, options, rematch_of: earlier } = feed.match;
  const host = isolatedName(players[0]);
  const row = (...buttons) => h("div", { class: "row" }, buttons);
  const cancel = (label) => button(label, async () => feed.update(await post(`${feed.path}/cancel`)));
  const join = (label) =>
    button(label, async () => feed.update(await takeSeat(`${feed.path}/join`)), { class: "primary" });

  if (result) return [resultText(result, players), row(h("a", { class: "button primary", href: "/" }, "New match"))];
  if (feed.seat === 0) {
    if (challenged) return [`Waiting for ${isolatedName(challenged)} to accept`, row(cancel("Withdraw"))];
    if (matchmaking) {
      const note = h("p", {}, "You will meet the next player with these options and a rating near yours.");
      return ["Looking for an opponent", note, row(cancel("Stop looking"))];
    }
    const path = `/matches/${id}`;
    const onfocus = ({ target }) => target.select();
    return [
      options.listed ? "Your table is in the lobby" : "Invite a friend",
      field("Whoever opens this link can take the seat", { readonly: true, value: location.origin + path, onfocus }),
      row(copyButton("Copy link", () => path, { class: "primary" }), cancel("Withdraw")),
    ];
  }
  if (!challenged) return [`${host} is looking for an opponent`, row(join("Join the match"))];
  if (challenged.id !== myId()) return [`${host} has challenged ${isolatedName(challenged)}`];
  return [`${host} ${earlier ? "offers a rematch" : "challenges you"}`, row(join("Accept"), cancel("Decline"))];
}
