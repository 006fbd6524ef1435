/** Shows the page that the address names, without loading the document again. */

import { fill, h } from "./dom.js";
import { clearComplaint, complain } from "./notices.js";

/**
 * @typedef {{id?: string, query: URLSearchParams, signal: AbortSignal}} Visit `signal` aborts when the page is left
 * @typedef {(visit: Visit) => Promise<HTMLElement> | HTMLElement} Page
 */

let pages = [];
let visit = new AbortController();
let shownAddress = "";

/** @param {[RegExp, Page][]} routes a pattern's first group is the visit's `id` */
export function startRouter(routes) {
  pages = routes;
  addEventListener("popstate", () => address() === shownAddress || show(true));
  addEventListener("click", (event) => {
    const link = event.target.closest?.("a[href]");
    const plain = !(event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
    if (!link || !plain || link.origin !== location.origin || link.hash || !route(link.pathname)) return;
    event.preventDefault();
    go(link.pathname + link.search);
  });
  show(false);
}

/** @param {string} target a path, perhaps with a query */
export function go(target) {
  if (target !== address()) history.pushState(null, "", target);
  show(true);
}

/** Builds the present page anew. */
export function refresh() {
  show(true);
}

/** @param {Record<string, unknown>} query becomes the address's, with no new visit; empty values are left out */
export function setQuery(query) {
  const search = String(new URLSearchParams(Object.entries(query).filter(([, value]) => (value ?? "") !== "")));
  shownAddress = location.pathname + (search && `?${search}`);
  if (shownAddress !== address()) history.replaceState(null, "", shownAddress);
}

/** @param {string} title */
export function setTitle(title) {
  document.title = `${title} · UNO Dice`;
}

function address() {
  return location.pathname + location.search;
}

function route(path) {
  const bare = path.replace(/(.)\/$/, "$1");
  const found = pages.find(([pattern]) => pattern.test(bare));
  return found && { page: found[1], id: bare.match(found[0])[1] };
}

async function show(movesFocus) {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const main = document.getElementById("main");
  shownAddress = address();
  clearComplaint();
  for (const link of document.querySelectorAll(".site nav a")) {
    link.ariaCurrent = link.pathname === location.pathname ? "page" : null;
  }
  main.ariaBusy = "true";
  const content = await build(signal);
  if (signal.aborted) return;
  fill(main, content);
  main.ariaBusy = null;
  if (!movesFocus) return;
  scrollTo(0, 0);
  const heading = main.querySelector("h1");
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

async function build(signal) {
  const found = route(location.pathname);
  if (!found) return failure("Not found", "There is no such page.");
  try {
    return await found.page({ id: found.id, query: new URLSearchParams(location.search), signal });
  } catch (error) {
    if (signal.aborted) return null;
    if (error.name !== "Problem") complain(error);
    return failure(error.status === 404 ? "Not found" : "This page cannot be shown", error.message);
  }
}

function failure(title, detail) {
  setTitle(title);
  const home = h("a", { class: "button", href: "/" }, "Back to the start");
  return h("section", { class: "card narrow" }, h("h1", {}, title), h("p", {}, detail), home);
}
