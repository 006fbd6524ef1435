/** Follows every die through a match's events, to check the positions that the table draws. */

import { t } from "../i18n.js";

/** @typedef {{die: number, color?: string | null, symbol?: string | null}} Die */
/** @typedef {{hands: Die[][], line: Die[], color: string | null}} Table */

/**
 * @param {import("../types.js").Position[]} positions all of a match
 * @returns {{seq: number, text: string} | null} the first difference
 */
export function checkPositions(positions) {
  /** @type {Table} */
  const table = { hands: [[], []], line: [], color: null };
  for (const { events, hands, line, color, version: seq } of positions) {
    for (const event of events) {
      if (!follow(table, event)) return { seq: event.seq, text: t("proof.other_dice") };
    }
    if (table.hands.some((hand, seat) => facesText(hand) !== facesText(hands[seat] ?? []))) {
      return { seq, text: t("proof.other_hands") };
    }
    if (facesText(table.line) !== facesText(line) || table.color !== color) return { seq, text: t("proof.other_line") };
  }
  return null;
}

/**
 * @param {Table} table is changed
 * @param {import("../types.js").Event} event
 * @returns {boolean} whether the event's dice were where it says
 */
function follow(table, { type, data }) {
  if (type === "round_started") {
    table.hands = data.hands.map((hand) => hand.map((die) => ({ die })));
    table.line = [{ die: data.start_die }];
  } else if (type === "dice_rolled") {
    const dice = data.seat === null ? table.line : table.hands[data.seat];
    if (numbersText(dice) !== numbersText(data.dice)) return false;
    dice.splice(0, dice.length, ...data.dice);
    if (data.seat === null) table.color = data.dice[0].color;
  } else if (type === "die_placed") {
    const hand = table.hands[data.seat];
    const index = hand.findIndex(({ die }) => die === data.die);
    if (index === -1) return false;
    table.line.push(...hand.splice(index, 1));
    table.color = data.color;
  } else if (type === "dice_drawn") {
    const taken = table.line.splice(0, data.dice.length).map(({ die }) => die);
    if (`${taken}` !== `${data.dice}`) return false;
    table.hands[data.seat].push(...taken.map((die) => ({ die })));
  }
  return true;
}

/**
 * @param {Die[]} dice
 * @returns {string}
 */
function facesText(dice) {
  return JSON.stringify(dice.map(({ die, color, symbol }) => [die, color, symbol]));
}

/**
 * @param {Die[]} dice
 * @returns {string} the same in any order
 */
function numbersText(dice) {
  return `${dice.map(({ die }) => die).sort()}`;
}
