// The Play-test tab: the deck played many times by the engine, as charts.

import { h } from "./dom.js";
import { optionControl } from "./options.js";
import { setup, t } from "./server.js";
import { Task } from "./task.js";
import { failure, problem, submit, switcher } from "./widgets.js";

const [WIDTH, BASE, TOP] = [380, 200, 24];

export function playTab(draft) {
  const games = draft.review.games.filter((name) => setup.playable[name].players.length);
  const usual = (name) => ({ players: String(setup.playable[name].players.at(-1)) });
  let [game] = games;
  let values = usual(game);
  const task = new Task();
  const settings = () => JSON.stringify([game, values]);
  let asked = null;

  function play() {
    const body = { game, options: { ...values } };
    asked = settings();
    task.run(() => draft.ask("play", body));
  }

  function onsubmit(event) {
    event.preventDefault();
    if (!task.busy || asked !== settings()) play();
  }

  function chooseGame(name) {
    [game, values] = [name, usual(name)];
    play();
  }

  function choosePlayers(count) {
    values.players = count;
    play();
  }

  /** Figures stand only beside the settings that gave them. */
  function outcome() {
    if (asked !== settings()) return h("section.preview", {}, h("p.hint", {}, t("settings-changed")));
    if (task.busy) return h("section.preview", {}, h("p.hint", { role: "status" }, t("working")));
    return task.result ? results(task.result) : h("section.preview", {}, failure(task.error));
  }

  const view = () => [
    h(
      "form.sheet.stack.settings",
      { onsubmit },
      h("h1", {}, t("play-heading")),
      h("p.hint", {}, t("play-help")),
      games.length > 1 &&
        switcher(
          t("game"),
          games.map((value) => ({ value, label: setup.playable[value].title })),
          game,
          chooseGame,
        ),
      switcher(
        t("players"),
        setup.playable[game].players.map((count) => ({ value: String(count), label: count })),
        values.players,
        choosePlayers,
      ),
      setup.playable[game].play.filter(({ name }) => name !== "players").map((option) => optionControl(option, values)),
      h("div.stack.outcome", {}, submit({ busy: task.busy && asked === settings() }, t("play"))),
    ),
    outcome(),
  ];
  return { view, enter: play };
}

function results(test) {
  // Halves are rounded as in the verdict's sentence, which Python writes.
  const whole = { maximumFractionDigits: 0, roundingMode: "halfEven" };
  const number = (value, options) => value.toLocaleString(setup.lang, { ...whole, ...options });
  const percent = (share) => number(100 * share, { style: "unit", unit: "percent" });
  const figure = (label, value) => h("div", {}, h("dt", {}, label), h("dd", {}, value));
  const wins = test.wins.map((share, seat) => ({
    share,
    margin: test.win_margins[seat],
    label: t("seat", { seat: seat + 1 }),
  }));
  const lengths = test.lengths.map(({ low, high, share }) => ({
    share,
    label: low,
    // On a second line, since ranges of three-digit numbers are wider than their bars.
    more: high > low ? t("up-to", { high }) : "",
  }));
  const left = test.left_in_hand.map(({ id, share }) => `${id} (${percent(share)})`).join(", ");
  return h(
    "section.sheet.results",
    {},
    h(
      "div",
      { role: "status", reveal: test },
      problem({ severity: test.flaws.length ? "warning" : "note", message: test.verdict, hint: test.advice.join(" ") }),
    ),
    h(
      "dl.figures",
      {},
      figure(t("games-played"), number(test.games)),
      figure(t(test.rounds > 1 ? "rounds-blocked" : "games-blocked"), percent(test.blocked_rounds)),
      figure(t(test.rounds > 1 ? "mean-turns-of-game" : "mean-turns"), number(test.mean_turns)),
    ),
    h(
      "div.charts",
      {},
      chart(t("wins-by-seat"), t("wins-note"), wins, percent),
      chart(t("game-lengths"), t("lengths-note"), lengths, percent),
    ),
    left && h("p.hint", {}, t("left-in-hand", { cards: left })),
  );
}

function chart(title, note, bars, spell) {
  const scale = (BASE - TOP) / (Math.max(...bars.map(({ share, margin = 0 }) => share + margin)) || 1);
  const step = WIDTH / bars.length;
  const width = Math.min(step - 6, 60);
  const bar = ({ share, margin = 0, label, more }, index) => {
    const [x, y] = [(index + 0.5) * step, BASE - share * scale];
    return [
      h("rect", { x: x - width / 2, y, width, height: share * scale, rx: 3 }),
      margin > 0 && h("line.margin", { x1: x, x2: x, y1: y - margin * scale, y2: y + margin * scale }),
      h("text.value", { x, y: y - margin * scale - 6 }, spell(share)),
      h("text", { x, y: BASE + 18 }, label),
      more && h("text", { x, y: BASE + 34 }, more),
    ];
  };
  const named = ({ label, more }) => (more ? `${label} ${more}` : label);
  const spoken = bars.map((each) => `${named(each)}, ${spell(each.share)}`).join("; ");
  return h(
    "figure",
    {},
    h("figcaption", {}, h("h2", {}, title), h("p.hint", {}, note)),
    h(
      "svg.chart",
      { viewBox: `0 0 ${WIDTH} ${BASE + 40}`, role: "img", "aria-label": `${title}: ${spoken}` },
      bars.map(bar),
      h("line", { x1: 0, x2: WIDTH, y1: BASE, y2: BASE }),
    ),
  );
}
