/** Which position is on show, and how it moves on by itself: in autoplay, or behind a running match. */

import { prefersStillness } from "../dom.js";
import { closingPosition } from "./closing.js";

const LIVE_MS = 800;
const CLOSING_MS = 3000;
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
    /** The last position of a round, while it is on show. The deal that follows it has the same index. */
    this.closing = this.#closingAt(this.index);
    if (!seq || seq > this.closing?.version) this.closing = null;
    /** Whether new moves are shown as they come. */
    this.following = this.atEnd;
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

  /** @returns {any} what the table shows: the position, or one side of it if its move ends a round and deals */
  get shown() {
    if (this.closing) return this.closing;
    const { position } = this;
    const told = this.#closingAt(this.index)?.events.length;
    return told ? { ...position, events: position.events.slice(told) } : position;
  }

  /** @returns {boolean} whether there is nothing later to show */
  get atEnd() {
    return this.index === this.last && !this.closing;
  }

  /** @param {number} index shows what that move did, which is the end of the round if it ended one */
  go(index) {
    this.playing = false;
    this.#show(index);
  }

  /** @param {number} index shows the position that the next move is made in */
  goPast(index) {
    this.playing = false;
    this.#show(index, { dealt: true });
  }

  /** @param {1 | -1} direction */
  step(direction) {
    const staysOnMove = direction === 1 ? this.closing : !this.closing && this.#closingAt(this.index);
    const index = staysOnMove ? this.index : this.index + direction;
    if (direction === 1 ? staysOnMove || this.atEnd : !staysOnMove) this.goPast(index);
    else this.go(index);
  }

  /** Starts or stops autoplay. From the end it starts over. */
  togglePlaying() {
    this.playing = !this.playing;
    if (!this.playing) this.#show(this.index, { dealt: !this.closing });
    else if (this.atEnd) this.#show(this.first);
    else this.#advance();
  }

  #closingAt(index) {
    const { positions } = this.feed;
    return closingPosition(positions[index - 1], positions[index]);
  }

  #advance(following = false) {
    this.#show(this.closing ? this.index : this.index + 1, { dealt: Boolean(this.closing), following });
  }

  #show(index, { dealt = false, following = false } = {}) {
    this.index = Math.min(Math.max(index, this.first), this.last);
    this.closing = dealt ? null : this.#closingAt(this.index);
    this.following = following || this.atEnd;
    this.playing &&= !this.following;
    this.#shownAt = performance.now();
    this.dispatchEvent(new Event("change"));
    this.#schedule();
  }

  #schedule() {
    clearTimeout(this.#timer);
    if (this.atEnd || !(this.playing || this.following)) return;
    const due = this.#shownAt + this.#dwell() - performance.now();
    this.#timer = setTimeout(() => this.#advance(this.following), Math.max(due, 0));
  }

  /** Moves that arrive together are spread out, or a bot's reply would hide the move that it answers. */
  #dwell() {
    if (this.playing) return (AUTOPLAY_MS * (this.closing ? 2 : 1)) / this.speed;
    if (document.hidden || this.last - this.index > MOST_BEHIND) return 0;
    if (this.closing) return CLOSING_MS;
    const isForced = this.feed.positions[this.index + 1].events[0].data.auto;
    const isMine = this.position.turn === this.feed.seat && !isForced;
    return isMine || prefersStillness() ? 0 : LIVE_MS;
  }
}
