/** The table: both hands, the line and the colour in force. */

import { die, swatch } from "../dice.js";
import { fill, h } from "../dom.js";
import { isolatedName, signed, timeLeft } from "../format.js";
import { button, playerLink } from "../widgets.js";
import { faceName, moveText } from "../words.js";
import { animateMove } from "./motion.js";

const SHORT_SECONDS = 10;

/**
 * @param {import("./feed.js").Feed} feed
 * @param {import("./cursor.js").Cursor} cursor
 * @param {import("./turn.js").Turn} turn
 * @returns {HTMLElement}
 */
export function tableView(feed, cursor, turn) {
  const near = Math.max(feed.seat, 0);
  const bars = [0, 1].map(() => h("div", { class: "seat" }));
  const hands = [0, 1].map((seat) => h("div", { class: "hand", role: "group", "data-seat": seat }));
  const middle = h("div", { class: "middle" });
  const caption = h("p", { class: "caption" });
  const clock = h("span", { class: "clock", role: "timer" });
  const parts = [bars[1 - near], hands[1 - near], middle, caption, hands[near], bars[near]];
  const table = h("section", { class: "table", "aria-label": "Table" }, parts);
  let drawn = null;
  let drawnIndex = cursor.index;

  function drawSeats() {
    const { position } = cursor;
    const { players, deadline, options, rating_changes: changes } = feed.match;
    const calledUno = position.events.find(({ type }) => type === "uno_called")?.data.seat;
    for (const [seat, bar] of bars.entries()) {
      const onTurn = position.turn === seat;
      bar.classList.toggle("on-turn", onTurn);
      hands[seat].ariaLabel = `Hand of ${isolatedName(players[seat])}`;
      fill(
        bar,
        playerLink(players[seat]),
        onTurn && h("span", { class: "tag urgent" }, "on turn"),
        calledUno === seat && h("span", { class: "tag urgent" }, "UNO!"),
        position.result?.winner === seat && h("span", { class: "tag urgent" }, "winner"),
        position.result && changes && h("span", { class: "tag", title: "Rating change" }, signed(changes[seat])),
        onTurn && deadline && cursor.index === cursor.last && clock,
        score(position.scores[seat], options.target_score),
      );
    }
    tick();
  }

  function drawDice() {
    const { position, index } = cursor;
    for (const [seat, hand] of hands.entries()) {
      const playable = seat === feed.seat && cursor.following && !position.result;
      hand.classList.toggle("choosing", playable && turn.isMine);
      const dice = position.hands[seat].map((face) => (playable ? dieButton(face, turn) : die(face)));
      const cheer = seat === feed.seat ? "You win!" : "Out of dice!";
      fill(hand, dice.length ? dice : h("p", { class: "cheer" }, cheer));
    }
    table.dataset.color = position.color;
    table.dataset.version = position.version;
    const line = h("div", { class: "line", role: "group", "aria-label": "The line, oldest die first" });
    line.append(...position.line.map((face) => die(face)));
    const force = h("p", { class: "force" }, swatch(position.color), h("b", {}, position.color), " in force");
    fill(middle, h("p", { class: "round" }, `Round ${position.round}`), force, line);
    caption.textContent = moveText(position, feed.positions[index - 1], feed.match.players);
  }

  function draw() {
    drawSeats();
    // Drawing the same dice again would cut their animation short.
    const state = JSON.stringify([cursor.index, cursor.following, turn.isMine, turn.wild, turn.hint]);
    if (state === drawn) return;
    if (Math.abs(cursor.index - drawnIndex) !== 1) drawDice();
    else animateMove(table, cursor.index > drawnIndex ? cursor.position.events : [], drawDice);
    [drawn, drawnIndex] = [state, cursor.index];
  }

  function tick() {
    if (!feed.match.deadline) return;
    const { seconds, text } = timeLeft(feed.match.deadline);
    if (clock.textContent !== text) clock.textContent = text;
    clock.classList.toggle("short", seconds <= SHORT_SECONDS);
  }

  const ticking = setInterval(tick, 250);
  feed.signal.addEventListener("abort", () => clearInterval(ticking));
  for (const source of [feed, cursor, turn]) source.addEventListener("change", draw);
  draw();
  return table;
}

function score(points, target) {
  const goal = target > 1 && h("small", {}, ` / ${target}`);
  return h("span", { class: "score" }, h("span", { class: "unseen" }, "Score: "), h("b", {}, points), goal);
}

function dieButton(face, turn) {
  const fits = turn.placements(face.die).length > 0;
  const marked = (turn.wild ?? turn.hint?.move.die) === face.die;
  return button(die(face, { role: null, "aria-label": null }), () => turn.pick(face.die), {
    class: marked ? "pick marked" : "pick",
    off: !fits,
    "data-key": `die ${face.die}`,
    "aria-label": fits ? `Place ${faceName(face)}` : faceName(face),
  });
}
