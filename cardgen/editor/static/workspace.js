// An open deck: its title, tabs, undo and save, around the current tab.

import { cardsTab } from "./cards.js";
import { choose } from "./dialog.js";
import { h, redraw } from "./dom.js";
import { Draft } from "./draft.js";
import { header } from "./header.js";
import { outage } from "./outage.js";
import { playTab } from "./play.js";
import { printTab } from "./print.js";
import { connection, loadStyles, setup, t } from "./server.js";
import { shareButton } from "./sharing.js";
import { Task } from "./task.js";
import { colouredAs, failure, iconButton, problem } from "./widgets.js";

const NOTICE_MS = 12_000;

export async function workspace(id) {
  const draft = await Draft.open(id);
  const { panel } = await import(`./panels/${draft.game}.js`);
  await Promise.all([loadStyles("panels/sketcher.css"), loadStyles(`panels/${draft.game}.css`)]);
  const game = setup.games[draft.game];
  const tabs = { cards: cardsTab(draft, panel(draft, game.panel)), play: playTab(draft), print: printTab(draft) };
  const saving = new Task();
  const save = () => saving.busy || saving.run(() => saveAll(draft));
  let current = "cards";

  function show(tab, choice) {
    current = Object.hasOwn(tabs, tab) ? tab : "cards";
    tabs[current].enter?.(choice);
  }

  function resume() {
    draft.catchUp();
    show(current, location.hash.split("/")[2]);
  }

  function onKey(event) {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    const isElsewhere = document.querySelector("dialog[open]") || event.target.matches("input[type=text]");
    const undoable = current === "cards" && !isElsewhere;
    const history = { z: () => (event.shiftKey ? draft.redo() : draft.undo()), y: () => draft.redo() };
    const action = { s: save, ...(undoable && history) }[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  }

  function dismiss() {
    [draft.notices, saving.error] = [[], null];
    redraw();
  }

  function view() {
    const { settings } = draft.deck;
    const title = (setup.lang === "en" && settings["english-title"]) || (settings.title ?? "");
    const { unsaved, file } = draft.review;
    const isDraft = unsaved || draft.pending || draft.unfinished;
    const editing = current === "cards";
    const unchecked = connection.lost && draft.pending;
    // A new title is the deck's in both languages: the old English one would go on printing, out of sight.
    const retitle = (event) => draft.setSettings({ title: event.target.value, "english-title": "" }, "title");
    const link = (tab) =>
      h("a", { href: `#${draft.id}/${tab}`, "aria-current": tab === current && "page" }, t(`tab-${tab}`));
    const notices = [saving.error, ...draft.notices].filter(
      (notice) => notice && notice.status !== 0 && notice.message !== draft.failure?.message,
    );
    document.title = `${title || game.title} – cardgen`;
    return h(
      "div.workspace",
      { style: colouredAs(draft.review), "aria-busy": draft.pending, class: unchecked && "unchecked" },
      header(
        h("input.title", {
          type: "text",
          value: title,
          placeholder: game.title,
          "aria-label": t("deck-title"),
          readonly: !editing,
          oninput: retitle,
        }),
        h("nav", {}, Object.keys(tabs).map(link)),
        h("span.status", { role: "status", title: file }, isDraft ? t("unsaved") : file && t("saved")),
        iconButton("undo", t("undo"), () => draft.undo(), editing && draft.past.length > 0),
        iconButton("redo", t("redo"), () => draft.redo(), editing && draft.future.length > 0),
        shareButton(draft),
        h("button", { onclick: save }, t("save")),
      ),
      h(
        "div.notices",
        { "aria-live": "polite" },
        outage(),
        failure(draft.failure),
        notices.length > 0 &&
          h("div.notice", {}, h("div.stack", {}, notices.map(problem)), iconButton("close", t("dismiss"), dismiss)),
      ),
      h("main", { key: current, class: current }, tabs[current].view()),
    );
  }

  return { draft, show, resume, onKey, onStorage: () => current === "print" && tabs.print.catchUp(), view };
}

/** What is being typed is saved too. If it is refused, the rest is saved, and its card is shown with the reason. */
async function saveAll(draft) {
  for (const field of draft.typedFields) await field.finish();
  // A ready deck prints in the page's language. Its copy is the teacher's own, and must go on doing so.
  if (draft.review.ready && draft.deck.settings.language !== setup.lang) draft.setSettings({ language: setup.lang });
  await saveDraft(draft);
  const card = [...draft.typedFields].find((field) => field.holding)?.holding;
  if (!card) return;
  draft.select(draft.deck.cards.indexOf(card));
  throw Object.assign(new Error(t("typed-unsaved", { id: card.fields.id ?? "" })), { severity: "warning" });
}

async function saveDraft(draft, mode = "save") {
  try {
    const notices = await draft.save(mode);
    draft.notices = notices;
    setTimeout(() => {
      if (draft.notices === notices) draft.notices = [];
      redraw();
    }, NOTICE_MS);
  } catch (error) {
    if (error.status !== 409) throw error;
    const choice = await choose(error.message, error.hint, [
      { value: "replace", label: t("replace-file"), style: "danger" },
      { value: "copy", label: t("save-copy"), style: "primary" },
    ]);
    if (choice) await saveDraft(draft, choice);
  }
}
