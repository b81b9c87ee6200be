// The home page: the shelf of ready chapters, ways to start a deck, and the teacher's own decks.

import { choose, dialogButtons, openDialog } from "./dialog.js";
import { h, redraw } from "./dom.js";
import { header } from "./header.js";
import { atStake, whereKept } from "./hosting.js";
import { optionControl } from "./options.js";
import { outage } from "./outage.js";
import { ask, page, setup, t } from "./server.js";
import { shelf } from "./shelf.js";
import { Task } from "./task.js";
import { deliver, drop } from "./unsent.js";
import { failure, icon, iconButton, submit, switcher } from "./widgets.js";

export async function home(error = null) {
  const library = { shipped: [], own: null };
  let stranded = [];
  const task = new Task();
  task.error = error;
  const shelved = list("shipped").catch((refusal) => (task.error = refusal));
  const listed = refresh().catch((refusal) => ([task.error, library.own] = [task.error ?? refusal, []]));
  // The ready games need no Python, so they do not wait for it to start, or to end other work.
  await (page ? shelved : Promise.all([shelved, listed]));
  listed.then(redraw);
  const open =
    (...how) =>
    () =>
      task.busy || task.run(() => start(...how));
  const shelves = shelf((deck) => open(`shipped/${deck.name}`, {}, "print"));
  document.title = "cardgen";

  /** What waits in the browser becomes drafts. What the server cannot take is listed all the same. */
  async function refresh() {
    stranded = (await deliver()).filter(({ answer }) => !answer).map(asListed);
    await list("own");
  }

  async function list(part) {
    Object.assign(library, await ask("GET", `library?only=${part}`));
  }

  async function remove(deck) {
    const choices = [{ value: "yes", label: t("remove"), style: "danger" }];
    if (!(await choose(t("remove-title"), t("remove-question", { title: deck.title }), choices))) return;
    task.run(() => ask("DELETE", `files/${deck.file}`).finally(refresh));
  }

  async function discard(deck) {
    const choices = [{ value: "yes", label: t("discard"), style: "danger" }];
    if (!(await choose(t("discard-title"), t("discard-question", { title: deck.title }), choices))) return;
    task.run(async () => {
      try {
        if (deck.key) drop(deck.key);
        else await ask("DELETE", `drafts/${deck.draft}?only=own&stamp=${encodeURIComponent(deck.stamp)}`);
      } finally {
        await refresh();
      }
    });
  }

  function upload({ target }) {
    const form = new FormData();
    form.append("file", target.files[0]);
    target.value = "";
    open("uploads", form)();
  }

  const openOwn = (deck, tab) =>
    deck.draft ? () => (location.hash = `${deck.draft}/${tab}`) : open(`files/${deck.file}`, {}, tab);

  const own = (deck) =>
    h(
      "li",
      {},
      h(
        "button.plain",
        { onclick: openOwn(deck, "cards") },
        h("strong", {}, deck.title),
        h("span.hint", {}, deck.summary, deck.changed > 0 && ` · ${moment(deck.changed)}`),
        deck.draft && h("span.tag", {}, t("unsaved")),
        atStake(deck),
      ),
      iconButton("print", t("make-from", { title: deck.title }), openOwn(deck, "print")),
      deck.draft && iconButton("delete", t("discard-draft", { title: deck.title }), () => discard(deck)),
      page && deck.file && iconButton("delete", t("remove-deck", { title: deck.title }), () => remove(deck)),
    );

  const ownDecks = (decks) =>
    decks.length ? h("ul.own", {}, decks.map(own)) : h("p.empty", {}, t(library.own ? "no-decks" : "working"));

  const way = (name, label, hint) => [icon(name), h("span", {}, h("strong", {}, label), h("span.hint", {}, hint))];
  const blank = (game) =>
    h(
      "button.way",
      { onclick: open(`games/${game.id}/blank`) },
      way("add", game.panel.new ?? t("new-deck", { game: game.title }), t(`${game.id}-pitch`)),
    );

  const view = () => [
    header(h("span.tagline", {}, t("tagline"))),
    h(
      "main.home",
      { "aria-busy": task.busy },
      failure(task.error),
      shelves(library.shipped),
      h(
        "aside",
        {},
        h("section", {}, h("h2", {}, t("your-decks")), ownDecks([...stranded, ...(library.own ?? [])])),
        h(
          "section",
          {},
          h("h2", {}, t("make-your-own")),
          h(
            "div.ways",
            {},
            Object.values(setup.games).map(blank),
            h("button.way", { onclick: askToGenerate }, way("generate", t("generate-deck"), t("generate-pitch"))),
            h(
              "label.way.button",
              {},
              way("open", t("open-file"), t("open-pitch")),
              h("input.unseen", { type: "file", accept: setup.suffixes.join(), onchange: upload }),
            ),
          ),
        ),
        whereKept(),
      ),
    ),
    h("div.notices", {}, outage()),
  ];
  return { view, resume: () => task.run(() => Promise.all([list("shipped"), refresh()])) };
}

function asListed({ key, id, game, deck, changed }) {
  const title = deck.settings.title || setup.games[game]?.title;
  return { key, draft: id, title, summary: t("kept-in-browser"), changed };
}

/** Two drafts of one deck are told apart by when they were last changed. */
function moment(seconds) {
  const parts = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
  return new Date(1000 * seconds).toLocaleString(setup.lang, parts);
}

async function start(path, body = {}, tab = "cards", signal = null) {
  location.hash = `${(await ask("POST", path, body, signal)).id}/${tab}`;
}

async function askToGenerate() {
  const games = Object.values(setup.games);
  const values = Object.fromEntries(games.map((game) => [game.id, {}]));
  const task = new Task();
  const closing = new AbortController();
  let chosen = games[0].id;
  const offered = () => {
    const { generate, panel } = setup.games[chosen];
    return generate.filter(({ name }) => !panel.ungenerated?.[values[chosen].level]?.includes(name));
  };
  const generate = () => {
    const options = Object.fromEntries(offered().map(({ name }) => [name, values[chosen][name]]));
    return start(`games/${chosen}/generated`, { options }, "cards", closing.signal);
  };
  const chooseGame = (id) => {
    [chosen, task.error] = [id, null];
    redraw();
  };
  await openDialog(t("generate-deck"), () =>
    h(
      "form.stack",
      { onsubmit: task.onSubmit(generate) },
      switcher(
        t("game"),
        games.map(({ id, title }) => ({ value: id, label: title })),
        chosen,
        chooseGame,
      ),
      h("p.hint", {}, t("generate-help")),
      h(
        "div.options",
        { key: chosen },
        offered().map((option) => optionControl(option, values[chosen])),
      ),
      failure(task.error),
      dialogButtons(submit(task, t("generate"))),
    ),
  );
  closing.abort();
}
