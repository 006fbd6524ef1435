/** The prompt and the buttons below the table. */

import { swatch } from "../dice.js";
import { fill, h } from "../dom.js";
import { isolatedName } from "../format.js";
import { takeSeat } from "../outbox.js";
import { go } from "../router.js";
import { button, confirmed } from "../widgets.js";
import { resultText } from "../words.js";

/**
 * @param {import("./feed.js").Feed} feed
 * @param {import("./cursor.js").Cursor} cursor
 * @param {import("./turn.js").Turn} turn
 * @param {import("./rematch.js").Rematch} rematch
 * @returns {HTMLElement}
 */
export function actionsView(feed, cursor, turn, rematch) {
  const prompt = h("p", { class: "prompt" });
  const row = h("div", { class: "row" });
  const element = h("section", { class: "actions", "aria-label": "Actions" }, prompt, row);
  let wild = null;

  function content() {
    const { match, seat } = feed;
    if (match.result && (!cursor.following || cursor.index === cursor.last)) return afterwards(feed, rematch);
    if (!cursor.following) {
      const back = button("Back to the present", () => cursor.go(cursor.last), { class: "primary" });
      return [match.turn === seat ? "It is your turn, in a later position." : "This is an earlier position.", back];
    }
    if (turn.wild !== null) return ["Name a colour.", colorButtons(turn)];
    return [promptText(feed, cursor, turn), seat !== -1 && turnButtons(feed, turn)];
  }

  function draw() {
    const [text, buttons] = content();
    prompt.textContent = text;
    fill(row, buttons);
    if (turn.wild !== null && turn.wild !== wild) row.firstChild.focus();
    if (turn.wild === null && wild !== null && document.activeElement === row) {
      document.querySelector(`[data-key="die ${wild}"]`)?.focus();
    }
    wild = turn.wild;
  }

  element.addEventListener("keydown", (event) => event.key === "Escape" && turn.set({ wild: null }));
  for (const source of [feed, cursor, turn, rematch]) source.addEventListener("change", draw);
  draw();
  return element;
}

function promptText(feed, cursor, turn) {
  if (turn.sending) return "Sending your move…";
  if (turn.hint) return turn.hint.text;
  if (turn.moves("pass").length) return "Your turn: place a die, or pass.";
  if (turn.moves("place").length) return "Your turn: place a die, or draw.";
  if (turn.isMine) return "Your turn: nothing fits, so draw.";
  const seat = cursor.position.turn;
  return seat === feed.seat ? "Sending your move…" : `Waiting for ${isolatedName(feed.match.players[seat])}…`;
}

function turnButtons(feed, turn) {
  const { options } = feed.match;
  const plain = (label, type) => {
    const [move] = turn.moves(type);
    const stressed = move && (turn.hint?.move.type === type || !turn.moves("place").length);
    return button(label, () => turn.play(move), { off: !move, class: stressed && "primary" });
  };
  const call = () => turn.set({ callsUno: !turn.callsUno });
  const resign = async () => (await confirmed("Resign and lose this match?", "Resign")) && turn.resign();
  return [
    plain("Draw", "draw"),
    plain("Pass", "pass"),
    options.uno_call === "manual" &&
      button("Call UNO", call, { "aria-pressed": `${turn.callsUno}`, title: "Press this before you place the die" }),
    !options.rated && button("Hint", () => turn.askForHint(), { off: !turn.isMine }),
    button("Resign", resign, { class: "quiet", off: turn.sending }),
  ];
}

function colorButtons(turn) {
  const colors = turn.placements(turn.wild).map((move) =>
    button([swatch(move.color), move.color], () => turn.play(move), { class: "color", "data-key": move.color }),
  );
  return [colors, button("Cancel", () => turn.set({ wild: null }), { class: "quiet" })];
}

function afterwards({ match, seat, path, signal }, { offer }) {
  async function again() {
    const next = await takeSeat(`${path}/rematch`);
    if (!signal.aborted) go(`/matches/${next.id}`);
  }
  const result = `Result: ${resultText(match.result, match.players)}`;
  if (seat === -1) return [result, null];
  return [
    offer ? `${result} ${isolatedName(offer.players[0])} offers a rematch.` : result,
    [
      button(offer ? "Accept the rematch" : "Rematch", again, { class: "primary", "data-key": "rematch" }),
      h("a", { class: "button", href: "/", "data-key": "home" }, "New match"),
    ],
  ];
}
