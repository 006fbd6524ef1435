/** Asking for a rematch once my match is over, and looking out for the opponent's offer. */

import { t } from "../i18n.js";
import { myMatches, onLive } from "../live.js";
import { announce } from "../notices.js";
import { takeSeat } from "../outbox.js";

/** Dispatches `change` when the offer comes or goes. */
export class Rematch extends EventTarget {
  /** @type {any} the open match that the opponent has asked for */
  offer = undefined;

  /** @param {import("./feed.js").Feed} feed */
  constructor(feed) {
    super();
    this.feed = feed;
    feed.addEventListener("change", () => this.#look());
    onLive(() => this.#look(), feed.signal);
    this.#look();
  }

  /** @returns {Promise<any>} the next match, running or offered */
  async ask() {
    const { match, seat, path } = this.feed;
    if (this.offer) {
      try {
        return await takeSeat(`/v1/matches/${this.offer.id}/join`);
      } catch (error) {
        if (error.code !== "match_not_open") throw error;
      }
    }
    const next = await takeSeat(`${path}/rematch`);
    if (next.started_at || !next.result) return next;
    // A match has one rematch. Once that is withdrawn, declined or expired, a challenge takes its place.
    return this.#offerBy(seat) ?? takeSeat("/v1/matches", { ...match.options, opponent: match.players[1 - seat].id });
  }

  #look() {
    const { match, seat } = this.feed;
    const offer = match.result && seat !== -1 ? this.#offerBy(1 - seat) : undefined;
    if (offer?.id === this.offer?.id) return;
    if (offer) announce(t("play.rematch_offered"));
    this.offer = offer;
    this.dispatchEvent(new Event("change"));
  }

  #offerBy(seat) {
    const { players, options, ended_at: ended } = this.feed.match;
    return myMatches()?.find(
      (each) =>
        each.status === "open" &&
        each.players[0].id === players[seat].id &&
        each.challenged?.id === players[1 - seat].id &&
        each.created_at >= ended &&
        JSON.stringify(each.options) === JSON.stringify(options),
    );
  }
}
