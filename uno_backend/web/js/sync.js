/** News of my matches, for a caller that reads what it needs by itself. */

import { onLive } from "./live.js";

/**
 * Runs until `signal` aborts, or `onChange` fails.
 * @param {() => Promise<void>} onChange is called once at the start too
 * @param {AbortSignal} signal
 * @returns {Promise<never>}
 */
export function watchMyMatches(onChange, signal) {
  return new Promise((_, reject) => onLive(() => onChange().catch(reject), signal));
}
