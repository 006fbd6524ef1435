// One round of UNO Dice on boardgame.io: node server.js DICE_JSON FOLDER|memory PORT
const { FlatFile, Server } = require("boardgame.io/server");
const { INVALID_MOVE } = require("boardgame.io/core");

const [diceJson, store, port] = process.argv.slice(2);
const DICE = JSON.parse(diceJson);
const COLORS = ["red", "yellow", "green", "blue"];

function roll(die, random) {
  const [color, symbol] = DICE[die][random.D6() - 1].split(" ");
  return symbol ? { die, color, symbol } : { die, color: null, symbol: "wild" };
}

function take(G, count, seat, random) {
  const taken = G.line.splice(0, Math.min(count, G.line.length - 1));
  G.hands[seat] = [...G.hands[seat], ...taken].map(({ die }) => roll(die, random));
}

const fits = (G, die) => die.symbol === "wild" || die.symbol === G.line.at(-1).symbol || die.color === G.color;

function giveTurn(G, seat, hasDrawn) {
  const placements = G.hands[seat]
    .filter((die) => fits(G, die))
    .flatMap(({ die, color }) => (color ? [{ type: "place", die }] : COLORS.map((c) => ({ type: "place", die, color: c }))));
  Object.assign(G, { turn: seat, hasDrawn, legal_moves: [...placements, { type: hasDrawn ? "pass" : "draw" }] });
}

function passTurn(G, events) {
  giveTurn(G, 1 - G.turn, false);
  events.endTurn();
}

const game = {
  name: "uno",
  disableUndo: true,
  setup({ random }) {
    const dice = random.Shuffle([...DICE.keys()]).map((die) => roll(die, random));
    while (!/^\d/.test(dice[10].symbol)) dice[10] = roll(dice[10].die, random);
    const G = { hands: [dice.slice(0, 5), dice.slice(5, 10)], line: [dice[10]], color: dice[10].color };
    giveTurn(G, 0, false);
    return G;
  },
  moves: {
    place({ G, events, random }, move) {
      const hand = G.hands[G.turn];
      const index = hand.findIndex((die) => die.die === move.die && fits(G, die));
      if (index < 0) return INVALID_MOVE;
      const [die] = hand.splice(index, 1);
      G.line.push(die);
      G.color = die.color ?? move.color;
      if (!die.symbol.startsWith("draw")) return passTurn(G, events);
      take(G, Number(die.symbol.at(-1)), 1 - G.turn, random);
      giveTurn(G, G.turn, false);
    },
    draw({ G, events, random }) {
      if (G.hasDrawn) return INVALID_MOVE;
      take(G, 1, G.turn, random);
      giveTurn(G, G.turn, true);
      if (G.legal_moves.length === 1) passTurn(G, events);
    },
    pass: ({ G, events }) => (G.hasDrawn ? passTurn(G, events) : INVALID_MOVE),
  },
  endIf({ G }) {
    const winner = G.hands.findIndex((hand) => hand.length === 0);
    if (winner >= 0) return { winner };
  },
};

const db = store === "memory" ? undefined : new FlatFile({ dir: store });
Server({ games: [game], db, origins: false }).run({ port: { port: Number(port), host: "127.0.0.1" } });
