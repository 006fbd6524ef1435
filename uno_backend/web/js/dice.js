/** Drawing a die. Each colour has pips of its own shape, so nobody has to tell red from green. */

import { h, svg } from "./dom.js";
import { faceName } from "./words.js";

const SHAPES = {
  red: "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0",
  yellow: "M0-12L3.5-4.2L12-3.3L5.7 2.4L7.4 10.8L0 6.6L-7.4 10.8L-5.7 2.4L-12-3.3L-3.5-4.2Z",
  green: "M0-10.5L11 9H-11Z",
  blue: "M-8.5-8.5H8.5V8.5H-8.5Z",
};
const [LOW, MIDDLE, HIGH] = [26, 50, 74];
const CORNERS = [[LOW, LOW], [HIGH, LOW], [LOW, HIGH], [HIGH, HIGH]];
const PIPS = {
  1: [[MIDDLE, MIDDLE, 1.8]],
  2: [[68, 32, 1.3], [32, 68, 1.3]],
  3: [[HIGH, LOW, 1.1], [MIDDLE, MIDDLE, 1.1], [LOW, HIGH, 1.1]],
  4: CORNERS.map((corner) => [...corner, 1.1]),
  5: [...CORNERS, [MIDDLE, MIDDLE]],
};
const SIGNS = {
  draw1: "M17 60h26M30 47v26M59 48l13-9v42",
  draw2: "M15 60h26M28 47v26M55 50c2-16 28-14 25 2c-2 10-14 17-24 28h27",
};

/**
 * @param {{die?: number, color: string | null, symbol: string | null}} face
 * @param {Record<string, unknown>} [attributes]
 * @returns {HTMLElement}
 */
export function die(face, attributes = {}) {
  const own = { class: `die ${face.color ?? "wild"}`, role: "img", "aria-label": faceName(face), "data-die": face.die };
  return h("span", { ...own, ...attributes }, picture(marks(face)));
}

/**
 * @param {string} color
 * @returns {HTMLElement} the colour's shape on the colour, to go beside its name
 */
export function swatch(color) {
  return h("span", { class: `swatch ${color}` }, picture(pip(color, MIDDLE, MIDDLE, 2.6)));
}

/**
 * @param {string} text a face as a match's set of dice writes it, such as "red 4" or "wild"
 * @returns {{color: string | null, symbol: string}}
 */
export function parseFace(text) {
  const [symbol, color = null] = text.split(" ").reverse();
  return { color, symbol };
}

function picture(content) {
  return svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, content);
}

function marks({ color, symbol }) {
  if (symbol in PIPS) return PIPS[symbol].map((spot) => pip(color, ...spot));
  if (symbol in SIGNS) return [pip(color, 24, 23, 1), svg("path", { class: "sign", d: SIGNS[symbol] })];
  return Object.keys(SHAPES).map((each, n) => pip(each, n % 2 ? 69 : 31, n < 2 ? 31 : 69, 1.3));
}

function pip(color, x, y, scale = 1) {
  return svg("path", { class: `pip-${color}`, d: SHAPES[color], transform: `translate(${x} ${y}) scale(${scale})` });
}
