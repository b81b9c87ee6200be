// The one message that says that the server is away, for as long as it is.

import { h } from "./dom.js";
import { connection, t } from "./server.js";
import { atRisk } from "./unsent.js";
import { problem } from "./widgets.js";

export function outage() {
  const hint = t(atRisk() ? "unreachable-unkept" : "unreachable-hint");
  return connection.lost && h("div", { role: "alert" }, problem({ message: t("unreachable"), hint }));
}
