// The preview: one page as it will come out, and the ways to any other.

import { h } from "./dom.js";
import { t } from "./server.js";
import { iconButton, select } from "./widgets.js";

/** `task` holds the server's preview, and `show` asks for a page by its index. */
export function pageViewer(task, show) {
  let typed = null;

  function go(page) {
    typed = null;
    show(page);
  }

  function sheets({ image, page, pages, parts }) {
    const part = parts.findLast((each) => each.page <= page);
    const starts = parts.map((each) => ({ value: String(each.page), label: each.title }));
    const number = {
      type: "text",
      inputmode: "numeric",
      value: typed ?? String(page + 1),
      oninput: (event) => (typed = event.target.value),
      onchange: () => go(/^\s*\d{1,6}\s*$/.test(typed) ? typed - 1 : page),
    };
    const toPart = select(starts, String(part.page), (value) => go(Number(value)));
    return [
      h("img.page", { src: image, alt: `${t("preview")}, ${t("page-of", { page: page + 1, pages })}` }),
      h(
        "div.pager",
        {},
        iconButton("previous", t("previous-page"), () => go(page - 1), page > 0),
        h("label", {}, t("page-number"), h("input", number), t("of-pages", { pages })),
        iconButton("next", t("next-page"), () => go(page + 1), page + 1 < pages),
        parts.length > 1 && h("label", {}, h("span.unseen", {}, t("go-to-part")), toPart),
      ),
    ];
  }

  return () =>
    h(
      "section.preview",
      { "aria-label": t("preview"), "aria-busy": task.busy },
      task.result ? sheets(task.result) : h("p.hint", {}, t(task.busy ? "working" : "no-preview")),
    );
}
