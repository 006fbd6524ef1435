/** Logging in, and my name, password and settings. */

import { get, request } from "../api.js";
import { h } from "../dom.js";
import { announce, complain } from "../notices.js";
import { go, refresh, setTitle } from "../router.js";
import { currentSession, setSession } from "../session.js";
import { ensureSession } from "../signup.js";
import { button, card, confirmed, field, form } from "../widgets.js";

const NAME = { name: "name", required: true, autocomplete: "username", dir: "auto" };
const PASSWORD = { type: "password", required: true, autocomplete: "current-password" };
const GUEST_WARNING = "This guest account has no password, so you could never get back into it.";

/** @type {import("../router.js").Page} */
export async function accountPage({ signal }) {
  const title = currentSession() ? "Account" : "Log in";
  setTitle(title);
  let cards = [logInCard(), newcomerCard()];
  if (currentSession()) {
    const me = remember(await get("/v1/me", {}, signal));
    cards = [nameCard(me), passwordCard(me), settingsCard(me), me.guest && logInCard(), leavingCard(me)];
  }
  return h("div", { class: "stack" }, h("h1", {}, title), h("div", { class: "columns even" }, cards));
}

function remember(player) {
  const session = currentSession();
  if (session?.player.id === player.id) setSession({ ...session, player });
  return player;
}

async function change(body) {
  return remember(await request("PATCH", "/v1/me", { body }));
}

function newToken(name, password) {
  return request("POST", "/v1/tokens", { body: { name, password, device: "Web" }, anonymous: true });
}

function logInCard() {
  async function logIn({ name, password }) {
    if (currentSession() && !(await confirmed(`${GUEST_WARNING} Leave it?`, "Leave it"))) return;
    setSession(await newToken(name, password));
    go("/");
  }
  const fields = [field("Name", NAME), field("Password", { ...PASSWORD, name: "password" })];
  return card(currentSession() ? "Use another account" : "I have an account", form("Log in", logIn, ...fields));
}

function newcomerCard() {
  const text = "Start as a guest. You can choose a name and a password at any time, and keep your matches and rating.";
  return card("I am new", h("p", {}, text), button("Start as a guest", () => ensureSession().then(refresh)));
}

function nameCard(me) {
  const rename = ({ name }) => change({ name }).then(() => "Your name is saved.");
  const profile = h("a", { href: `/players/${me.id}` }, "My profile and history");
  return card("Name", form("Save the name", rename, field("Your name", { ...NAME, value: me.name })), profile);
}

function passwordCard(me) {
  async function setPassword(values) {
    try {
      await change(values);
    } catch (error) {
      if (error.code !== "forbidden") throw error;
      // The repeat of a change whose answer was lost is refused. A log-in tells whether it was made.
      setSession(await newToken(currentSession().player.name, values.password).catch(() => Promise.reject(error)));
    }
    announce("Your password is saved.");
    if (me.guest) refresh();
    return "Your password is saved.";
  }
  const note = me.guest
    ? "You are a guest, and only this browser can reach your account. With a password you can log in anywhere."
    : "You have a password, and can log in anywhere. A new one logs your other devices out.";
  const fields = [
    h("input", { hidden: true, autocomplete: "username", value: me.name }),
    !me.guest && field("Current password", { ...PASSWORD, name: "current_password" }),
    field("New password", { ...PASSWORD, name: "password", autocomplete: "new-password", minlength: 8 }),
  ];
  return card("Password", h("p", { class: "muted" }, note), form("Save the password", setPassword, ...fields));
}

function settingsCard(me) {
  const box = h("input", { type: "checkbox", checked: me.auto_draw });
  box.addEventListener("change", () => {
    change({ auto_draw: box.checked }).catch((error) => {
      box.checked = !box.checked;
      complain(error);
    });
  });
  return card("Settings", h("label", { class: "check" }, box, "Draw for me when no die fits"));
}

function leavingCard(me) {
  async function end(path) {
    // A 401 says that the token is gone, which is what was wanted.
    await request("DELETE", path).catch((error) => error.status === 401 || Promise.reject(error));
    setSession(null);
  }
  async function logOut() {
    if (!me.guest || (await confirmed(`${GUEST_WARNING} Log out?`, "Log out"))) await end("/v1/me/tokens/current");
  }
  async function erase() {
    const question = "Delete your account for good? Running matches are resigned, and past ones lose your name.";
    if (await confirmed(question, "Delete")) await end("/v1/me");
  }
  const buttons = [button("Log out", logOut), button("Delete my account", erase, { class: "danger" })];
  return card("Leave", h("div", { class: "row" }, buttons));
}
