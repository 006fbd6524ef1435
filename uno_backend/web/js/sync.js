/** News of my matches. */

import { get, waitFor } from "./api.js";
import { myId } from "./session.js";
import { load, save } from "./storage.js";

/**
 * Runs until `signal` aborts. The cursor is shared by all pages and tabs, so this says that something changed, and
 * the caller reads what it needs.
 * @param {() => Promise<void>} onChange is called once at the start too
 * @param {AbortSignal} signal
 * @returns {Promise<never>}
 */
export async function watchMyMatches(onChange, signal) {
  const name = `sync:${myId()}`;
  const query = (after) => ({ after, limit: 200 });
  let page = await get("/v1/me/sync", query(load(name)), signal).catch((error) => {
    if (error.status !== 422) throw error;
    return get("/v1/me/sync", query(null), signal);
  });
  for (;;) {
    while (page.items.length === 200) page = await get("/v1/me/sync", query(page.next), signal);
    save(name, page.next);
    await onChange();
    do page = await waitFor("/v1/me/sync", query(page.next), signal);
    while (!page.items.length);
  }
}
