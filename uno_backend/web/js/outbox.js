/** Writes that take effect once. Each is stored with its key before it is sent, and sent again after a reload. */

import { request } from "./api.js";
import { complain } from "./notices.js";
import { randomText } from "./random.js";
import { myId } from "./session.js";
import { ensureSession } from "./signup.js";
import { load, namesFrom, save } from "./storage.js";

const KEY_LIFE_MS = 24 * 60 * 60 * 1000;
const underWay = new Map();

/**
 * Posts as the current player, who is made a guest first if there is none.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function post(path, body = {}) {
  await ensureSession();
  const write = { key: randomText(), path, body, player: myId(), at: Date.now() };
  save(`pending:${write.key}`, write);
  return deliver(write);
}

/**
 * A post that takes a seat in a match, and so adds this browser's share to the match's chance.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>} the match
 */
export function takeSeat(path, body = {}) {
  return post(path, { ...body, entropy: randomText() });
}

/**
 * @param {string} path
 * @returns {Promise<any> | undefined} the answer to a post to this path that is still under way
 */
export function pendingAt(path) {
  return underWay.get(path);
}

/** Sends what an earlier visit left unanswered. */
export function resumePending() {
  for (const name of namesFrom("pending:")) {
    const write = load(name);
    // Once the server has forgotten the key, only a version keeps a repeat from taking effect twice.
    const safe = write && (Date.now() - write.at < KEY_LIFE_MS || "version" in write.body);
    if (safe && write.player === myId()) deliver(write).catch((error) => error.status === 409 || complain(error));
    else save(name, null);
  }
}

function deliver({ key, path, body }) {
  const answer = request("POST", path, { body, key }).finally(() => {
    save(`pending:${key}`, null);
    underWay.delete(path);
  });
  underWay.set(path, answer);
  return answer;
}
