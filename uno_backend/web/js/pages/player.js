/** A player's profile, rating chart and history. */

import { get } from "../api.js";
import { lineChart } from "../chart.js";
import { h } from "../dom.js";
import { count, day, isolatedName, nameOf, signed } from "../format.js";
import { matchRow, paged } from "../lists.js";
import { chosenOptions, optionsPicker } from "../options.js";
import { takeSeat } from "../outbox.js";
import { go, setTitle } from "../router.js";
import { myId } from "../session.js";
import { button, card } from "../widgets.js";

const MOST_DOTS = 40;

/** @type {import("../router.js").Page} */
export async function playerPage({ id, signal }) {
  const [path, me] = [`/v1/players/${id}`, myId()];
  const list = h("ul", { class: "matches" });
  const row = (match) => matchRow(match, id);
  const history = { path: `${id === me ? "/v1/me" : path}/matches`, query: { limit: 10 }, row, signal };
  const [player, ratings, versus, foot] = await Promise.all([
    get(path, {}, signal),
    get(`${path}/ratings`, { limit: 200 }, signal),
    me && me !== id && get(`/v1/players/${me}/versus/${id}`, {}, signal),
    paged(list, { ...history, empty: "No matches yet." }),
  ]);
  setTitle(isolatedName(player));
  const kind = player.bot ? "Bot" : `${player.guest ? "Guest" : "Player"} since ${day(player.created_at)}`;
  const score = versus?.played > 0 && ` · You have won ${versus.wins} and lost ${versus.losses} against them.`;
  const canChallenge = id !== me && !player.bot && player.name !== null;
  const side = h("div", { class: "stack" }, ratingCard(id, ratings), canChallenge && challengeCard(id, signal));
  return h(
    "div",
    { class: "stack" },
    h("header", {}, h("h1", {}, h("bdi", {}, nameOf(player))), h("p", { class: "muted" }, kind, score)),
    !player.bot && figures(player),
    h("div", { class: !player.bot && "columns" }, !player.bot && side, card("Matches", list, foot)),
  );
}

function figures({ rating, rating_deviation: deviation, provisional, record, streak }) {
  const run = streak > 0 ? count(streak, "win") : count(-streak, "loss", "losses");
  const entries = [
    [provisional ? "Provisional rating" : "Rating", [rating, h("small", {}, ` ±${deviation}`)]],
    ["Rated matches", record.played],
    ["Won – lost", `${record.wins} – ${record.losses}`],
    ["Streak", streak ? run : "none"],
  ];
  const figure = ([label, value]) => h("div", { class: "card" }, h("dt", {}, label), h("dd", {}, value));
  return h("dl", { class: "figures" }, entries.map(figure));
}

function ratingCard(id, { items, next }) {
  if (!items.length) return card("Rating", h("p", { class: "muted" }, "The chart starts with the first rated match."));
  const results = items.toReversed();
  const values = [results[0].rating - results[0].change, ...results.map(({ rating }) => rating)];
  const low = Math.floor((Math.min(...values) - 1) / 50) * 50;
  const high = Math.ceil((Math.max(...values) + 1) / 50) * 50;
  const points = values.map((value, n) => [n / results.length, (value - low) / (high - low)]);
  const marks = (results.length > MOST_DOTS ? [] : results).map(({ at, rating, change }, n) => {
    const [x, y] = points[n + 1];
    return { x, y, kind: "plain", title: `${day(at)}: ${rating} (${signed(change)})` };
  });
  const over = `${next ? "the last " : ""}${count(results.length, "rated match", "rated matches")}`;
  const label = `From ${values[0]} to ${values.at(-1)} in ${over}, since ${day(results[0].at)}.`;
  const chart = lineChart({ label, points, marks, ticks: [high, (high + low) / 2, low].map(String) });
  const rank = h("a", { href: `/leaderboard?around=${id}` }, "Show on the leaderboard");
  return card("Rating", chart.element, h("p", { class: "muted" }, label), rank);
}

function challengeCard(opponent, signal) {
  async function challenge() {
    const match = await takeSeat("/v1/matches", { ...chosenOptions(), opponent });
    if (!signal.aborted) go(`/matches/${match.id}`);
  }
  return card("Challenge", button("Send a challenge", challenge, { class: "primary" }), optionsPicker());
}
