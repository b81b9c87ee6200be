// What is shown only when cardgen runs inside the page: its start, its long work, and the state of its storage.

import { h, redraw } from "./dom.js";
import { asset, page, saveFile, t } from "./server.js";
import { problem } from "./widgets.js";

page?.addEventListener("change", redraw);
page?.addEventListener("saved", ({ detail: file }) => saveFile(file, file.name));

export const starting = () => Boolean(page) && page.started < 1;

/** Above every screen, for as long as it is true. */
export function storageWarning() {
  return page?.unkept && h("p.unkept", { role: "alert" }, t(`storage-${page.unkept}`));
}

export function activity() {
  if (page?.failure) return h("div.activity", { role: "alert" }, problem(noStart(page.failure)));
  if (starting()) return bar(t("starting"), page.started);
  if (!page?.work) return null;
  const { label = t("working"), done, total } = page.work;
  return bar(label, done / total, h("button", { onclick: page.cancel }, t("stop")));
}

export function whereKept() {
  const licences = () => h("a", { href: asset("licences.txt"), download: "cardgen-licences.txt" }, t("licences"));
  return page && h("p.hint.where-kept", {}, !page.unkept && t("where-kept"), " ", licences());
}

function bar(label, share, button) {
  const progress = h("progress", Number.isFinite(share) ? { key: "share", value: share } : {});
  return h("div.activity", { role: "status" }, h("label", {}, label, progress), button);
}

function noStart({ name, message }) {
  if (name === "CompileError" && !/Content.Security|CSP/.test(message)) return { message: t("too-old") };
  return { message: t("no-start", { cause: message.trim().split("\n").at(-1) }), hint: t("no-start-hint") };
}
