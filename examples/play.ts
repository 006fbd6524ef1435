// Plays one match against a bot. Beside this file:
//   npm install openapi-fetch openapi-typescript typescript@5 @types/node && npm pkg set type=module
//   npx openapi-typescript http://localhost:8000/openapi.json --output openapi.d.ts
//   npx tsc --strict --module nodenext --skipLibCheck play.ts && node play.js http://localhost:8000
import createClient from "openapi-fetch";

import type { components, paths } from "./openapi.js";

type Schemas = components["schemas"];

function ok<T>({ data, error }: { data?: T; error?: Schemas["Problem"] }): T {
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

function tell(event: Schemas["Event"]) {
  if (event.type === "die_placed") console.log(`Seat ${event.data.seat} places die ${event.data.die}.`);
  if (event.type === "match_ended") console.log(`Seat ${event.data.winner} wins by ${event.data.reason}.`);
  // Later servers may send other types and reasons, so never treat one as an error.
}

const baseUrl = process.argv[2];
const name = `Robot ${Date.now() % 1e6}`;
const { token, player } = ok(await createClient<paths>({ baseUrl }).POST("/v1/players", { body: { name } }));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

let match = ok(await api.POST("/v1/matches", { body: { bot: "easy" } }));
const path = { match_id: match.id };
let after = 0;
while (match.result === null || after < match.version) {
  if (match.turn !== null && match.players[match.turn]?.id === player.id) {
    const body = { ...match.legal_moves[0], version: match.version };
    ok(await api.POST("/v1/matches/{match_id}/moves", { params: { path }, body }));
  }
  const news = ok(await api.GET("/v1/matches/{match_id}/events", { params: { path, query: { after, wait: 25 } } }));
  news.items.forEach(tell);
  after = news.items.at(-1)?.seq ?? after;
  match = ok(await api.GET("/v1/matches/{match_id}", { params: { path } }));
}
