import { fill, h } from "./dom.js";
import { resumePending } from "./outbox.js";
import { accountPage } from "./pages/account.js";
import { homePage } from "./pages/home.js";
import { leaderboardPage } from "./pages/leaderboard.js";
import { matchPage } from "./pages/match.js";
import { playerPage } from "./pages/player.js";
import { rulesPage } from "./pages/rules.js";
import { watchPage } from "./pages/watch.js";
import { refresh, startRouter } from "./router.js";
import { currentSession, myId, onSessionChange } from "./session.js";

let shownFor = myId();

function showAccount() {
  const player = currentSession()?.player;
  const name = player && [h("span", { class: "unseen" }, "Account: "), h("bdi", {}, player.name)];
  fill(document.getElementById("account"), name ?? "Log in");
}

onSessionChange((fromAnotherTab) => {
  showAccount();
  // A new guest is in the middle of an action, which leads to the next page by itself.
  const outdated = shownFor !== myId() && (shownFor || fromAnotherTab);
  shownFor = myId();
  if (outdated) refresh();
});
showAccount();
resumePending();
startRouter([
  [/^\/$/, homePage],
  [/^\/watch$/, watchPage],
  [/^\/leaderboard$/, leaderboardPage],
  [/^\/rules$/, rulesPage],
  [/^\/account$/, accountPage],
  [/^\/matches\/([\w-]+)$/, matchPage],
  [/^\/players\/([\w-]+)$/, playerPage],
]);
