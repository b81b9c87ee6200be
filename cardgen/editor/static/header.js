// The bar at the top of every screen.

import { h } from "./dom.js";
import { asset, setup, switchLanguage, t } from "./server.js";

export function header(...content) {
  const other = setup.lang === "fr" ? "en" : "fr";
  return h(
    "header",
    {},
    h(
      "a.brand",
      { href: "#", "aria-label": t("home"), title: t("home") },
      h("img", { src: asset("icon.svg"), alt: "" }),
      "cardgen",
    ),
    content,
    h("button.plain.language", { lang: other, onclick: () => switchLanguage(other) }, t(`language-${other}`)),
  );
}
