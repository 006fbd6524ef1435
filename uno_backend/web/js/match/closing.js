/** The last position of a round. The API has none, as the move that ends a round also deals the next. */

/** @typedef {import("../types.js").Position} Position */

/**
 * @param {Position} before
 * @param {Position} after
 * @returns {Position | null} the table between the two as it was before the deal, or null if that move dealt no more
 */
export function closingPosition(before, after) {
  const end = after.events.findIndex(({ type }) => type === "round_ended");
  if (end === -1 || after.round === before.round) return null;
  const events = after.events.slice(0, end + 1);
  const hands = before.hands.map((hand) => hand ?? []);
  let { line, color } = before;
  for (const event of events) {
    if (event.type === "die_placed") {
      const { seat, die } = event.data;
      line = [...line, ...hands[seat].filter((each) => each.die === die)];
      hands[seat] = hands[seat].filter((each) => each.die !== die);
      color = event.data.color;
    } else if (event.type === "dice_drawn") {
      line = line.slice(event.data.dice.length);
    } else if (event.type === "dice_rolled" && event.data.seat !== null) {
      hands[event.data.seat] = event.data.dice;
    }
  }
  return { ...after, version: events[end].seq, round: before.round, turn: null, events, hands, line, color };
}
