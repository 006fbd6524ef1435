/** Dice, moves and results in plain words. These only retell what the server said. */

import { count, duration, isolatedName } from "./format.js";

const SYMBOLS = { draw1: "+1", draw2: "+2" };

/**
 * @param {{color: string | null, symbol: string}} face
 * @returns {string}
 */
export function faceName({ color, symbol }) {
  return [color, SYMBOLS[symbol] ?? symbol].filter(Boolean).join(" ");
}

/**
 * @param {{type: string, die?: number, color?: string, uno?: boolean}} move
 * @param {object} position the one in which it is played
 * @returns {string} such as "place red 4"
 */
export function moveName(move, position) {
  if (move.type !== "place") return move.type;
  const extras = `${move.color ? ` for ${move.color}` : ""}${move.uno ? " and call UNO" : ""}`;
  return `place ${faceName(inHand(position, move.die))}${extras}`;
}

/**
 * @param {object} options a match's
 * @returns {string}
 */
export function optionsText({ target_score: target, turn_seconds: seconds, rated, uno_call: call }) {
  const length = target === 1 ? "One round" : `To ${target} points`;
  const clock = seconds ? `${duration(seconds)} a turn` : "no clock";
  return [length, clock, rated ? "rated" : "unrated", call === "manual" && "manual UNO"].filter(Boolean).join(" · ");
}

/**
 * @param {{winner: number | null, reason: string}} result
 * @param {object[]} players by seat
 * @returns {string}
 */
export function resultText({ winner, reason }, players) {
  const [won, lost] = winner === null ? [] : [players[winner], players[1 - winner]].map(isolatedName);
  const texts = {
    score: `${won} wins the match.`,
    resignation: `${lost} resigns, and ${won} wins.`,
    timeout: `${lost} runs out of time, and ${won} wins.`,
    move_limit: "The round reaches the move limit, and nobody wins.",
    no_show: "The match is cancelled, as a player never moved.",
    withdrawn: "The match was withdrawn.",
    declined: "The challenge was declined.",
    expired: "Nobody joined in time.",
  };
  return texts[reason] ?? "The match is over.";
}

/**
 * @param {object} position
 * @param {object | undefined} before the position that the move was made in
 * @param {object[]} players by seat
 * @returns {string} what happened in the move that led to `position`
 */
export function moveText(position, before, players) {
  const name = (seat) => isolatedName(players[seat]);
  const sentences = {
    match_created: () => `${name(0)} opens the match.`,
    player_joined: () => `${name(1)} joins.`,
    round_started: ({ round, first }) => `Round ${round} is dealt, and ${name(first)} starts.`,
    die_placed: ({ seat, die, color }) => {
      const face = inHand(before, die);
      return `${name(seat)} places ${face.color ? faceName(face) : `a wild and names ${color}`}.`;
    },
    uno_called: () => "UNO!",
    dice_drawn: ({ seat, dice, reason, auto }) => {
      const taken = dice.length ? count(dice.length, "die", "dice") : "no die";
      if (reason === "missed_uno") return `${name(seat)} forgets to call UNO, takes ${taken} and rolls.`;
      return `${name(seat)} ${reason === "choice" ? "draws" : "takes"} ${taken} and rolls${auto ? " (forced)" : ""}.`;
    },
    turn_passed: ({ seat, reason }) =>
      ({ no_fit: "Nothing fits.", skipped: `${name(seat)} misses a turn.` })[reason] ?? `${name(seat)} passes.`,
    round_ended: ({ round, winner, points }) => `${name(winner)} takes round ${round} for ${count(points, "point")}.`,
    match_ended: (result) => resultText(result, players),
  };
  return position.events.flatMap(({ type, data }) => sentences[type]?.(data) ?? []).join(" ");
}

function inHand(position, number) {
  return position.hands.flat().find((die) => die.die === number);
}
