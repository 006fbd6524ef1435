/** Starting a match, my matches and the lobby. */

import { get, pause } from "../api.js";
import { die } from "../dice.js";
import { fill, h } from "../dom.js";
import { isolatedName } from "../format.js";
import { matchRow } from "../lists.js";
import { complain } from "../notices.js";
import { chosenOptions, optionsPicker } from "../options.js";
import { post, takeSeat } from "../outbox.js";
import { go, setTitle } from "../router.js";
import { myId } from "../session.js";
import { watchMyMatches } from "../sync.js";
import { button, card } from "../widgets.js";

const LOBBY_SECONDS = 8;
const HERO = [["red", "5"], ["yellow", "3"], [null, "wild"], ["green", "draw2"], ["blue", "4"]];
const BOTS = [["easy", "green", "1"], ["medium", "yellow", "3"], ["hard", "red", "5"]];

/** @type {import("../router.js").Page} */
export function homePage({ signal }) {
  setTitle("Play");
  async function enter(path, body) {
    const match = await takeSeat(path, body);
    if (!signal.aborted) go(`/matches/${match.id}`);
  }
  const lists = h("div", { class: "stack" }, myId() && myMatches(enter, signal), lobby(enter, signal));
  return h("div", { class: "stack" }, hero(), h("div", { class: "columns" }, starter(enter), lists));
}

function hero() {
  const pitch = `Eleven dice, two open hands.${myId() ? "" : " No sign-up: one click, and you are playing."}`;
  const dice = HERO.map(([color, symbol]) => die({ color, symbol }));
  return h(
    "section",
    { class: "hero" },
    h("div", {}, h("h1", {}, "Be first to run out of dice"), h("p", {}, pitch)),
    h("div", { class: "toss", "aria-hidden": "true" }, dice),
  );
}

function starter(enter) {
  const bots = BOTS.map(([bot, color, symbol]) => {
    const start = () => enter("/v1/matches", { ...chosenOptions(), rated: false, bot });
    const label = [die({ color, symbol }, { "aria-hidden": "true" }), h("b", {}, bot)];
    return button(label, start, { class: "tile", "aria-label": `Play the ${bot} bot` });
  });
  const way = (title, note, path, more) =>
    button([h("b", {}, title), h("small", {}, note)], () => enter(path, { ...chosenOptions(), ...more }), {
      class: "way",
    });
  return h(
    "section",
    { class: "card", "aria-label": "New match" },
    h("h2", {}, "Play a bot"),
    h("div", { class: "tiles" }, bots),
    h("h2", {}, "Play a person"),
    way("Find an opponent", "Meet someone of your strength", "/v1/matchmaking"),
    way("Invite a friend", "Get a private link to send", "/v1/matches", { listed: false }),
    way("Open a table", "Wait in the lobby for anyone", "/v1/matches"),
    optionsPicker(),
  );
}

function myMatches(enter, signal) {
  const me = myId();
  const list = h("ul", { class: "matches" });
  const draw = changesOnly(list, "Your matches will show up here.", (match) => {
    if (match.status !== "open" || match.challenged?.id !== me) return matchRow(match, me);
    const path = `/v1/matches/${match.id}`;
    const accept = button("Accept", () => enter(`${path}/join`), { class: "small primary", "data-key": `+${path}` });
    const decline = button("Decline", () => post(`${path}/cancel`), { class: "small", "data-key": `-${path}` });
    return matchRow(match, me, [accept, decline]);
  });

  async function load() {
    const [active, open, finished] = await Promise.all(
      [["active", 200], ["open", 200], ["finished", 5]].map(async ([status, limit]) => {
        let page = await get("/v1/me/matches", { status, limit }, signal);
        const matches = page.items;
        while (page.next && status !== "finished") {
          page = await get("/v1/me/matches", { status, limit, cursor: page.next }, signal);
          matches.push(...page.items);
        }
        return matches;
      }),
    );
    const needsMe = (match) => (match.status === "open" ? match.challenged : match.players[match.turn])?.id === me;
    const soonest = (a, b) => (a.deadline ?? "never").localeCompare(b.deadline ?? "never");
    const running = [...active.sort(soonest), ...open];
    draw([...running.filter(needsMe), ...running.filter((match) => !needsMe(match)), ...finished]);
  }

  watchMyMatches(load, signal).catch(complain);
  return card("My matches", list, h("a", { href: `/players/${me}` }, "My profile and history"));
}

function lobby(enter, signal) {
  const list = h("ul", { class: "matches" });
  const draw = changesOnly(list, "Nobody is waiting. Open a table, and others will see it here.", (match) => {
    const path = `/v1/matches/${match.id}/join`;
    const label = `Join ${isolatedName(match.players[0])}`;
    const join = button("Join", () => enter(path), { class: "small primary", "aria-label": label, "data-key": path });
    return matchRow(match, undefined, join);
  });

  async function poll() {
    for (;;) {
      if (!document.hidden) {
        const { items } = await get("/v1/matches", { status: "open" }, signal);
        draw(items.filter((match) => match.players[0].id !== myId()));
      }
      await pause(LOBBY_SECONDS, signal);
    }
  }

  poll().catch(complain);
  return card("Lobby", list);
}

/** A list that is rebuilt for nothing would make a screen reader lose its place. */
function changesOnly(list, empty, row) {
  let drawn = null;
  return (matches) => {
    const state = JSON.stringify(matches);
    if (state !== drawn) fill(list, matches.length ? matches.map(row) : h("li", { class: "muted" }, empty));
    drawn = state;
  };
}
