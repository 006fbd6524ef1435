/** Who is playing on this device. */

import { load, save } from "./storage.js";

/** @typedef {{token: string, player: {id: string, name: string, guest: boolean, auto_draw: boolean}}} Session */

const listeners = [];

/** @returns {Session | null} */
export function currentSession() {
  return load("session");
}

/** @returns {string | undefined} */
export function myId() {
  return currentSession()?.player.id;
}

/** @param {Session | null} session */
export function setSession(session) {
  save("session", session);
  for (const listener of listeners) listener();
}

/** @param {(event?: StorageEvent) => void} listener gets an event if the change is another tab's */
export function onSessionChange(listener) {
  listeners.push(listener);
  addEventListener("storage", listener);
}
