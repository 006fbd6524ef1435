/** Looks out for the opponent's offer of a rematch, once my match is over. */

import { get } from "../api.js";
import { announce, complain } from "../notices.js";
import { watchMyMatches } from "../sync.js";

/** Dispatches `change` when the offer comes or goes. */
export class Rematch extends EventTarget {
  /** @type {any} the open match that the opponent has asked for */
  offer = undefined;

  /** @param {import("./feed.js").Feed} feed */
  constructor(feed) {
    super();
    const start = () => {
      if (!feed.match.result || feed.seat === -1) return;
      feed.removeEventListener("change", start);
      if (!feed.match.players[1 - feed.seat].bot) watchMyMatches(() => this.#look(feed), feed.signal).catch(complain);
    };
    feed.addEventListener("change", start);
    start();
  }

  async #look({ match, seat, signal }) {
    const { items } = await get("/v1/me/matches", { status: "open", limit: 200 }, signal);
    const offer = items.find((each) => each.rematch_of === match.id && each.players[0].id !== match.players[seat].id);
    if (offer && !this.offer) announce("Your opponent offers a rematch.");
    this.offer = offer;
    this.dispatchEvent(new Event("change"));
  }
}
