/** The leaderboards. The filters live in the address, so that every board has a link. */

import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { paged } from "../lists.js";
import { complain } from "../notices.js";
import { setQuery, setTitle } from "../router.js";
import { myId } from "../session.js";
import { button, card, dataTable, field, form, playerLink, select } from "../widgets.js";

const MEASURES = [["rating", "Rating"], ["wins", "Wins"], ["points", "Points"]];
const PERIODS = [["all", "All time"], ["month", "Month"], ["week", "Week"], ["day", "Day"]];
const NOTES = {
  rating: "The rating less twice its uncertainty, so that a lucky newcomer does not lead. All time only.",
  wins: "Rated matches won. Periods are in UTC, and weeks start on Monday. With no date, the present one is shown.",
  points: "Points scored in rated matches. Periods are in UTC, and weeks start on Monday.",
};

/** @type {import("../router.js").Page} */
export async function leaderboardPage({ query, signal }) {
  setTitle("Leaderboard");
  const filters = h(
    "div",
    { class: "fields" },
    select("Ranked by", "by", MEASURES, query.get("by")),
    select("Period", "period", PERIODS, query.get("period")),
    field("Any day in it", { type: "date", name: "date", value: query.get("date") }),
  );
  const [by, period, date] = filters.querySelectorAll("select, input");
  const [note, scope, board] = [h("p", { class: "muted" }), h("div", { class: "row" }), h("div", { class: "board" })];
  let around = query.get("around");
  let loading = new AbortController();

  async function draw() {
    loading.abort();
    loading = new AbortController();
    period.disabled = by.value === "rating";
    if (period.disabled) period.value = "all";
    date.parentElement.hidden = period.value === "all";
    if (period.value === "all") date.value = "";
    const chosen = { by: by.value, period: period.value, date: date.value, around };
    setQuery(chosen);
    note.textContent = NOTES[by.value];
    const choice = (label, id) =>
      button(label, () => centre(id), { class: "small", "aria-pressed": `${around === id}` });
    fill(scope, (myId() || around) && choice("From the top", null), myId() && choice("Around me", myId()));
    fill(board, await standings(chosen, AbortSignal.any([signal, loading.signal])));
  }

  function centre(id) {
    around = id;
    return draw();
  }

  filters.addEventListener("change", () => draw().catch(complain));
  await draw();
  const main = h("section", { class: "card", "aria-label": "Standings" }, filters, note, scope, board);
  const columns = h("div", { class: "columns uneven" }, main, finder(centre, signal));
  return h("div", { class: "stack" }, h("h1", {}, "Leaderboard"), columns);
}

async function standings(query, signal) {
  const body = h("tbody");
  const row = ({ rank, player, value, played, wins, losses }) =>
    h(
      "tr",
      { class: player.id === (query.around ?? myId()) && "chosen" },
      h("td", {}, h("span", { class: "rank", "data-rank": rank }, rank)),
      h("th", { scope: "row" }, playerLink(player)),
      [h("b", {}, value), played, `${wins}–${losses}`].map((cell) => h("td", {}, cell)),
    );
  const empty = "No rated match has finished in this period.";
  try {
    const foot = await paged(body, { path: "/v1/leaderboard", query: { ...query, limit: 25 }, row, empty, signal });
    const measure = MEASURES.find(([name]) => name === query.by)[1];
    return [body.children.length > 0 && dataTable(["#", "Player", measure, "Played", "W–L"], body), foot];
  } catch (error) {
    if (error.name !== "Problem") throw error;
    return h("p", { class: "muted", role: "status" }, error.message);
  }
}

function finder(centre, signal) {
  const found = h("ul", { class: "found" });
  async function search({ name }) {
    const { items } = await get("/v1/players", { name, limit: 10 }, signal);
    const locate = (player) => button("Show rank", () => centre(player.id), { class: "small" });
    fill(found, items.map((player) => h("li", {}, playerLink(player), locate(player))));
    return items.length ? undefined : "No name begins so.";
  }
  return card("Find a player", form("Search", search, field("Name", { name: "name", required: true })), found);
}
