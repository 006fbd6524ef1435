/** The players whom I block. */

import { unblock } from "../blocking.js";
import { h } from "../dom.js";
import { isolatedName } from "../format.js";
import { t } from "../i18n.js";
import { paged } from "../paging.js";
import { subpage } from "../subpage.js";
import { button, playerLink } from "../widgets.js";

/** @type {import("../router.js").Page} */
export function blocksPage({ state, signal }) {
  return subpage(t("blocks.title"), async () => {
    /** @param {import("../types.js").PlayerRef} player */
    function row(player) {
      const label = t("blocks.unblock_player", { name: isolatedName(player) });
      const attributes = { class: "small", "aria-label": label, "data-key": `-${player.id}` };
      return h("li", {}, playerLink(player), button(t("blocks.unblock"), () => lift(player), attributes));
    }

    /** @param {import("../types.js").PlayerRef} player */
    async function lift(player) {
      await unblock(player);
      await reload();
    }

    const list = h("ul", { class: "entries" });
    const source = { path: "/v1/me/blocks", query: { limit: 50 }, empty: () => t("blocks.empty"), state, signal };
    const { foot, loaded, reload } = paged(list, { ...source, row, key: (player) => player.id });
    await loaded;
    return [h("p", {}, t("blocks.note")), list, foot];
  });
}
