/** The rules, each marked with its source. */

import { die, swatch } from "../dice.js";
import { h } from "../dom.js";
import { setTitle } from "../router.js";
import { card } from "../widgets.js";

const SOURCES = {
  G: ["German rules", "The rules of UNO Würfel, as spielkult.de gives them. They are binding."],
  E: ["English edition", "As unorules.com and howdoyouplayit.com describe it. Used where the German rules are silent."],
  H: ["House ruling", "This project's own answer, where both are silent."],
};

const SECTIONS = {
  "The dice": [
    ["G", "Two people share eleven dice, and both hands lie open."],
    ["GE", "A face is a number from 1 to 5, a +1 or a +2, in one of four colours. Or it is a wild, which has none."],
    ["H", "No two dice are alike. Which faces each one carries is this project's own layout."],
  ],
  "The deal": [
    ["G", "Each of you gets five dice by lot. The one left over is the start die."],
    ["GE", "Both hands are rolled, and then the start die until it shows a number. It begins the line."],
    ["H", "Chance picks who opens the first round. After that you take turns to open."],
  ],
  "Placing a die": [
    ["G", "On your turn, put one die at the end of the line, or draw. You may draw even if a die fits."],
    ["G", "A die fits if it has the colour in force, or the number of the last die. Its colour is then in force."],
    ["G", "A wild always fits, and you name the colour that it puts in force."],
    ["H", "A +1 also fits on a +1, and a +2 on a +2. One on the other needs the colour."],
  ],
  Drawing: [
    ["G", "Take the oldest die of the line, and roll your whole hand. Then place a die or pass."],
    ["G", "You draw once a turn at most, and can pass only after drawing."],
    ["E", "If the line has just one die, it stays there. You roll all the same."],
    ["H", "If nothing fits after the roll, your turn passes by itself."],
  ],
  "+1 and +2": [
    ["G", "Your opponent takes the oldest one or two dice of the line, rolls their whole hand and misses a turn."],
    ["H", "The line keeps its last die here too, so they may get fewer."],
  ],
  "Calling UNO": [
    ["E", "Call UNO when you go down to one die."],
    ["H", "The call is made for you, unless the match has manual calls. Then press Call UNO before you place."],
    ["H", "If you forget, you take the two oldest dice and roll, before your die has any effect on your opponent."],
  ],
  Scoring: [
    ["E", "Place your last die to win the round. You score your opponent's hand: numbers as they are, a wild 50."],
    ["H", "A +1 or +2 counts 20. If you go out on one, your opponent takes dice and rolls before you count."],
    ["E", "The boxed game goes on until someone has 200 points."],
    ["H", "Here you choose the target. By default one round decides."],
  ],
  "Other endings": [
    ["H", "You can resign at any time, and you lose if your clock runs out. Each turn has the full time."],
    ["H", "An unrated match is cancelled instead if the late player has never moved."],
    ["H", "A round that lasts 2,000 moves ends the match with no winner."],
  ],
};

/** @type {import("../router.js").Page} */
export function rulesPage() {
  setTitle("Rules");
  const rule = ([sources, text]) => h("li", {}, h("span", {}, text), h("span", {}, [...sources].map(mark)));
  const sections = Object.entries(SECTIONS).map(([title, rules]) =>
    card(title, h("ul", { class: "rules" }, rules.map(rule))),
  );
  const cards = h("div", { class: "columns even" }, glance(), legend(), sections, fairDice());
  return h("div", { class: "stack" }, h("h1", {}, "Rules"), cards);
}

function mark(source) {
  const [name] = SOURCES[source];
  return h("abbr", { class: `source source-${source}`, title: name, role: "img", "aria-label": name }, source);
}

function glance() {
  const face = (color, symbol) => die({ color, symbol });
  const fitting = [face("blue", "4"), face("red", "1"), face("red", "draw2"), face(null, "wild")];
  const shapes = { red: "circles", yellow: "stars", green: "triangles", blue: "squares" };
  return card(
    "At a glance",
    h("p", {}, "Get rid of your dice by matching the end of the line, in colour or in number."),
    h("p", { class: "example" }, h("span", {}, "After"), face("red", "4")),
    h("p", { class: "example" }, h("span", {}, "these fit"), fitting),
    h("p", { class: "example" }, h("span", {}, "these don't"), face("blue", "1"), face("green", "draw1")),
    h("p", { class: "row" }, Object.entries(shapes).map(([color, shape]) =>
      h("span", { class: "shape" }, swatch(color), `${color} ${shape}`),
    )),
  );
}

function legend() {
  const entry = ([source, [name, text]]) => h("li", {}, mark(source), h("span", {}, h("b", {}, `${name}. `), text));
  return card("Where the rules come from", h("ul", { class: "legend" }, Object.entries(SOURCES).map(entry)));
}

function fairDice() {
  const paragraphs = [
    "Before a match, the server picks a secret seed and publishes its hash. Each player's browser adds random text " +
      "of its own, and every deal and roll follows from the three. At the end the seed is revealed, and the " +
      "match's page recomputes them all.",
    "If the hash is the one that you saw at the start, no roll was changed after that. The check cannot show that " +
      "the server kept the seed to itself, and its script comes from that same server. Only the random text of the " +
      "player who joins comes after the hash, so against a bot the server could pick a seed that suits it.",
  ];
  return card("Dice that you can check", paragraphs.map((text) => h("p", {}, text)));
}
