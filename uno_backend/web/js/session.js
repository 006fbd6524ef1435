/** Who is playing on this device. */

import { load, onStored, save } from "./storage.js";

/** @typedef {{token: string, player: {id: string, name: string, guest: boolean, auto_draw: boolean}}} Session */

const listeners = [];
let deleted;

/** @returns {Session | null} */
export function currentSession() {
  return load("session");
}

/** @returns {string | undefined} */
export function myId() {
  return currentSession()?.player.id;
}

/** @returns {{id: string, name: string} | null} who has been logged out here, if nobody has logged in since */
export function formerPlayer() {
  return load("former");
}

/** Says that my account is gone, so that nobody is asked to log in to it again. */
export function noteDeletion() {
  deleted = myId() ?? formerPlayer()?.id;
}

/** @param {Session | null} session */
export function setSession(session) {
  const former = session ? null : (currentSession()?.player ?? formerPlayer());
  save("former", former && former.id !== deleted ? { id: former.id, name: former.name } : null);
  save("session", session);
  for (const listener of listeners) listener();
}

/** @param {(event?: StorageEvent) => void} listener gets an event if the change is another tab's */
export function onSessionChange(listener) {
  listeners.push(listener);
  onStored("session", listener);
}
