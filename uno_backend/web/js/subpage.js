/** The frame of the pages below the account's. */

import { h } from "./dom.js";
import { t } from "./i18n.js";
import { logInAddress, setTitle } from "./router.js";
import { myId } from "./session.js";

/**
 * @param {string} title
 * @param {() => Promise<import("./dom.js").Child> | import("./dom.js").Child} build is called only if I am logged in
 * @returns {Promise<HTMLElement>}
 */
export async function subpage(title, build) {
  setTitle(title);
  const logIn = h("a", { class: "button primary", href: logInAddress() }, t("account.log_in"));
  return h(
    "div",
    { class: "stack subpage" },
    myId() && h("a", { href: "/account" }, t("account.back")),
    h("h1", {}, title),
    h("div", { class: "card" }, myId() ? await build() : [h("p", {}, t("account.log_in_first")), logIn]),
  );
}
