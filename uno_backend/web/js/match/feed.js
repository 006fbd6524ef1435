/** One match and all its positions, kept up to date. */

import { get, waitFor } from "../api.js";
import { refresh } from "../router.js";
import { myId } from "../session.js";

const PAGE = 200;

/** Dispatches `change` when there is a new position or a new copy of the match. */
export class Feed extends EventTarget {
  /** @type {any} the copy with the highest version */
  match = null;
  /** @type {any[]} one per move, oldest first */
  positions = [];

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   */
  constructor(id, signal) {
    super();
    this.path = `/v1/matches/${id}`;
    this.signal = signal;
  }

  /** @returns {number} my seat, or -1 for a spectator */
  get seat() {
    return this.match.players.findIndex((player) => player && player.id === myId());
  }

  /** @returns {number} the version of the last position */
  get version() {
    return this.positions.at(-1)?.version ?? 0;
  }

  /**
   * @param {number} seq
   * @returns {number} the index of the position whose move has that event, or else of the last
   */
  indexOf(seq) {
    const index = this.positions.findIndex((position) => position.version >= seq);
    return index === -1 ? this.positions.length - 1 : index;
  }

  /**
   * Fetches whatever is missing.
   * @param {any} [match] a copy that an answer brought
   * @param {any} [page] positions that have just arrived
   */
  async update(match = undefined, page = undefined) {
    const fresh = page?.items ?? [];
    const last = () => Math.max(fresh.at(-1)?.version ?? 0, this.version);
    match ??= await get(this.path, {}, this.signal);
    // The two are published together and at one version, so that no view meets a player or a move it cannot name.
    while (match.version !== last()) {
      const after = last();
      if (match.version > after) {
        fresh.push(...(await get(`${this.path}/positions`, { after, limit: PAGE }, this.signal)).items);
        continue;
      }
      match = await get(this.path, {}, this.signal);
      // Only a database restored from a backup goes back, and then nothing known here holds.
      if (match.version < after) refresh();
    }
    const known = this.version;
    this.positions.push(...fresh.filter((position) => position.version > known));
    this.match = match;
    this.dispatchEvent(new Event("change"));
  }

  /** Runs until the match is over. It updates after a silence too, as a deadline can move without a new version. */
  async follow() {
    while (!this.match.result) {
      const page = await waitFor(`${this.path}/positions`, { after: this.version, limit: PAGE }, this.signal);
      await this.update(undefined, page);
    }
  }
}
