/** The check of the dice, made in this browser as soon as the seed is public. */

import { fill, h } from "../dom.js";
import { checkRolls } from "../fairness.js";
import { count } from "../format.js";
import { complain } from "../notices.js";
import { button, card } from "../widgets.js";

/**
 * @param {import("./feed.js").Feed} feed
 * @param {import("./cursor.js").Cursor} cursor
 * @returns {HTMLElement}
 */
export function proofView(feed, cursor) {
  const { commitment } = feed.match;
  const outcome = h("div", { class: "stack", role: "status" });
  const values = h("dl", { class: "hashes" }, hash("Commitment", commitment));
  const element = card("Fair dice", outcome, values);

  async function check() {
    if (!crypto.subtle) {
      return h("p", {}, "A browser can check the rolls only on HTTPS or localhost. Download the match instead.");
    }
    const { fault, deals, faces } = await checkRolls(feed.positions.flatMap(({ events }) => events), commitment);
    if (fault) {
      const show = button("Show that move", () => cursor.go(feed.indexOf(fault.seq)), { class: "small" });
      return [h("p", { class: "bad" }, h("b", {}, `✗ The check fails at event ${fault.seq}. `), fault.text), show];
    }
    const checked = `${count(deals, "deal")} and ${count(faces, "face")}`;
    const text = `Your browser has recomputed who starts, ${checked} from the seed, which fits the commitment.`;
    return h("p", {}, h("b", { class: "good" }, "✓ Every roll checks out. "), text);
  }

  async function conclude() {
    if (!feed.match.result) return;
    feed.removeEventListener("change", onChange);
    values.append(...hash("Seed", feed.match.seed));
    const download = h("a", { href: `${feed.path}/export`, download: true }, "Download the match");
    const command = h("code", {}, "uno-backend verify FILE");
    const limits = h("a", { href: "/rules" }, "The rules");
    const more = [download, " to check its moves too, with ", command, ". ", limits, " say what no check can show."];
    element.append(h("p", { class: "muted" }, more));
    fill(outcome, await check());
  }

  const onChange = () => conclude().catch(complain);
  fill(outcome, h("p", {}, "The server has committed to a secret seed. At the end, your browser checks every roll."));
  feed.addEventListener("change", onChange);
  onChange();
  return element;
}

function hash(label, value) {
  return [h("dt", {}, label), h("dd", {}, h("code", {}, value))];
}
