/** Which position is on show, and how it moves on by itself: in autoplay, or behind a running match. */

import { prefersStillness } from "../dom.js";

const LIVE_MS = 800;
const AUTOPLAY_MS = 1300;
const MOST_BEHIND = 8;

/** Dispatches `change` when the position or the mode changes. */
export class Cursor extends EventTarget {
  playing = false;
  speed = 1;
  #timer;
  #shownAt = 0;

  /**
   * @param {import("./feed.js").Feed} feed
   * @param {number | null} seq the event to start at; null for the latest position
   */
  constructor(feed, seq) {
    super();
    this.feed = feed;
    this.index = Math.max(this.first, feed.indexOf(seq ?? Infinity));
    /** Whether new moves are shown as they come. */
    this.following = this.index === this.last;
    feed.addEventListener("change", () => this.#schedule());
    feed.signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** @returns {number} the index of the deal; before it there is nothing to see */
  get first() {
    return this.feed.positions.findIndex((position) => position.round > 0);
  }

  /** @returns {number} */
  get last() {
    return this.feed.positions.length - 1;
  }

  /** @returns {any} */
  get position() {
    return this.feed.positions[this.index];
  }

  /** @param {number} index */
  go(index) {
    this.playing = false;
    this.#show(index);
  }

  /** Starts or stops autoplay. From the end it starts over. */
  togglePlaying() {
    this.playing = !this.playing;
    if (!this.playing) this.#show(this.index);
    else this.#show(this.index === this.last ? this.first : this.index + 1);
  }

  #show(index, following = false) {
    this.index = Math.min(Math.max(index, this.first), this.last);
    this.following = following || this.index === this.last;
    this.playing &&= !this.following;
    this.#shownAt = performance.now();
    this.dispatchEvent(new Event("change"));
    this.#schedule();
  }

  #schedule() {
    clearTimeout(this.#timer);
    if (this.index === this.last || !(this.playing || this.following)) return;
    const due = this.#shownAt + this.#dwell() - performance.now();
    this.#timer = setTimeout(() => this.#show(this.index + 1, this.following), Math.max(due, 0));
  }

  /** Moves that arrive together are spread out, or a bot's reply would hide the move that it answers. */
  #dwell() {
    const endsRound = this.position.events.some(({ type }) => type === "round_ended");
    if (this.playing) return (AUTOPLAY_MS * (endsRound ? 2 : 1)) / this.speed;
    const isForced = this.feed.positions[this.index + 1].events[0].data.auto;
    const isMine = this.position.turn === this.feed.seat && !isForced;
    if (isMine || prefersStillness() || document.hidden || this.last - this.index > MOST_BEHIND) return 0;
    return LIVE_MS * (endsRound ? 2.5 : 1);
  }
}
