/** Messages that belong to no page: refusals, the state of the connection, and what a screen reader should say. */

import { fill, h } from "./dom.js";

const SPOKEN_KEPT = 12;

/** @param {Error} error is shown until it is dismissed, unless it only says that the page was left */
export function complain(error) {
  if (error.name === "AbortError") return;
  const dismiss = h("button", { type: "button", class: "small", onclick: clearComplaint }, "Dismiss");
  fill(document.getElementById("problem"), h("span", {}, error.message), dismiss);
  if (error.name !== "Problem") console.error(error);
}

/** Takes the last complaint away. */
export function clearComplaint() {
  document.getElementById("problem").replaceChildren();
}

/** @param {string} text what holds requests up; empty if nothing does */
export function showConnection(text) {
  const line = document.getElementById("connection");
  if (line.textContent !== text) line.textContent = text;
}

/** @param {string} text is read out by a screen reader, after what it is saying */
export function announce(text) {
  const region = document.getElementById("spoken");
  region.append(h("p", {}, text));
  if (region.children.length > SPOKEN_KEPT) region.firstChild.remove();
}
