/** Dice slide from where they were, and tumble when they are rolled. */

import { prefersStillness } from "../dom.js";

const SLIDE = { duration: 380, easing: "cubic-bezier(.2, .8, .2, 1)" };

/**
 * @param {HTMLElement} table
 * @param {{type: string, data: any}[]} events of the move that `redraw` shows
 * @param {() => void} redraw
 */
export function animateMove(table, events, redraw) {
  const dice = () => [...table.querySelectorAll("[data-die]")];
  const before = new Map(dice().map((die) => [die.dataset.die, die.getBoundingClientRect()]));
  redraw();
  if (prefersStillness()) return;
  const rolled = events.flatMap(({ type, data }) => (type === "dice_rolled" ? data.dice.map(({ die }) => die) : []));
  for (const [die, to] of dice().map((each) => [each, each.getBoundingClientRect()])) {
    const from = before.get(die.dataset.die);
    if (from && to.width) slide(die, from, to);
    if (rolled.includes(Number(die.dataset.die))) tumble(die);
  }
}

function slide(die, from, to) {
  const x = from.left + from.width / 2 - to.left - to.width / 2;
  const y = from.top + from.height / 2 - to.top - to.height / 2;
  die.animate({ translate: [`${x}px ${y}px`, "0 0"], scale: [from.width / to.width, 1] }, SLIDE);
}

function tumble(die) {
  const turn = Math.random() < 0.5 ? "-270deg" : "270deg";
  const timing = { ...SLIDE, duration: 450 + Math.random() * 200 };
  die.animate({ rotate: [turn, "0deg"] }, timing);
  die.firstChild.animate({ opacity: [0, 0, 1] }, timing);
}
