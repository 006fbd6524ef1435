/** The options of a new match, remembered from one visit to the next. */

import { h } from "./dom.js";
import { duration } from "./format.js";
import { load, save } from "./storage.js";
import { select } from "./widgets.js";
import { optionsText } from "./words.js";

const DEFAULTS = { target_score: 1, turn_seconds: 259200, uno_call: "auto", rated: true };
const TARGETS = [[1, "One round"], [50, "To 50 points"], [100, "To 100 points"], [200, "To 200 points"]];
const CLOCKS = [...[30, 120, 3600, 86400, 259200].map((seconds) => [seconds, duration(seconds)]), [0, "No clock"]];

/** @returns {{target_score: number, turn_seconds: number, uno_call: string, rated: boolean}} */
export function chosenOptions() {
  const options = { ...DEFAULTS, ...load("options") };
  return { ...options, rated: options.rated && options.turn_seconds > 0 };
}

/** @returns {HTMLElement} */
export function optionsPicker() {
  const options = { ...DEFAULTS, ...load("options") };
  const summary = h("span", { class: "muted" }, optionsText(chosenOptions()));
  const fields = h(
    "div",
    { class: "fields" },
    select("Length", "target_score", TARGETS, options.target_score),
    select("Time for a turn", "turn_seconds", CLOCKS, options.turn_seconds),
    select("Calling UNO", "uno_call", [["auto", "Automatic"], ["manual", "Manual"]], options.uno_call),
    select("Rating", "rated", [["true", "Rated"], ["false", "Unrated"]], options.rated),
  );
  fields.addEventListener("change", ({ target: { name, value } }) => {
    options[name] = name === "uno_call" ? value : JSON.parse(value);
    save("options", options);
    summary.textContent = optionsText(chosenOptions());
  });
  const note = h("p", { class: "muted" }, "Only a match between people, with a clock, can be rated.");
  return h("details", { class: "options" }, h("summary", {}, h("b", {}, "Options "), summary), fields, note);
}
