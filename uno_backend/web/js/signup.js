/** Becoming a guest, in a way that a lost answer cannot lose the account. */

import { request } from "./api.js";
import { guestName, randomText } from "./random.js";
import { currentSession, setSession } from "./session.js";
import { load, save } from "./storage.js";

let running = null;

/** @returns {Promise<void>} once there is a session */
export async function ensureSession() {
  if (currentSession()) return;
  running ??= register().finally(() => (running = null));
  await running;
}

async function register() {
  while (!currentSession()) {
    const { key, name } = load("registration") ?? { key: randomText(), name: guestName() };
    save("registration", { key, name });
    try {
      const session = await request("POST", "/v1/players", { body: { name, device: "Web" }, key, anonymous: true });
      if (!currentSession()) setSession(session);
    } catch (error) {
      if (error.status !== 429) save("registration", null);
      if (error.code !== "name_taken") throw error;
    }
  }
  save("registration", null);
}
