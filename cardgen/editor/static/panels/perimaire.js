// Périmaire: paint a figure on the grid, and see where it falls in the table of areas and perimeters.

import { h, redraw } from "../dom.js";
import { t } from "../server.js";
import { Task } from "../task.js";
import { cardProblems, failure, field, icon, select, switcher } from "../widgets.js";

const LOOKS = { ".": "blank", "#": "full", "◣": "south-west", "◢": "south-east", "◥": "north-east", "◤": "north-west" };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function panel(draft, offer) {
  return { editor: painter(draft, offer), findings: table(draft, offer), keepLayout: () => keepGrid(draft) };
}

/**
 * A grid that the deck does not declare is as large as its largest figure, and would shrink with it.
 * This gives the change that declares it, unless another card than the selected one holds it open.
 */
function keepGrid(draft) {
  const { settings, cards } = draft.deck;
  const holds = (card) => card !== draft.card && draft.reviewed.cards.includes(card) && draft.verdict(card).spans;
  if (settings.grid || cards.some(holds)) return null;
  const { tiles = [""] } = draft.verdict(draft.card);
  const side = Math.max(parseInt(draft.review.overview.grid), tiles.length, tiles[0].length);
  return { settings: { ...settings, grid: String(side) } };
}

function painter(draft, { tiles, empty }) {
  let brush = tiles[0];
  let stroke = null;
  let focus = [0, 0];

  /** Rows painted here show at once. Any other way of typing a figure waits for the server's reading of it. */
  function canvas() {
    const read = draft.verdict(draft.card).tiles ?? [];
    const typed = draft.card.fields.figure?.split("\n") ?? read.map((row) => empty.repeat(row.length));
    const painted = (row, y) => row.length === read[y].length && [...row].every((tile) => tile in LOOKS);
    return (typed.length === read.length && typed.every(painted) ? typed : read).map((row) => [...row]);
  }

  function begin(x, y) {
    // A stroke that starts on its own kind of tile rubs out.
    stroke = { tile: canvas()[y][x] === brush ? empty : brush };
    paint(x, y);
  }

  function paint(x, y) {
    const rows = canvas();
    focus = [x, y];
    if (rows[y][x] === stroke.tile) return;
    rows[y][x] = stroke.tile;
    const figure = rows.flat().some((tile) => tile !== empty) && rows.map((row) => row.join("")).join("\n");
    const declared = keepGrid(draft);
    if (declared) draft.change(declared, { gesture: stroke });
    draft.setFields({ figure, area: null, perimeter: null, outline: null, holes: null }, stroke);
  }

  function onpointermove(event) {
    if (!event.buttons) stroke = null;
    // A quick drag crosses several squares between two events.
    for (const { clientX, clientY } of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const square = stroke && document.elementFromPoint(clientX, clientY)?.closest(".square");
      if (square) paint(Number(square.dataset.x), Number(square.dataset.y));
    }
  }

  function onkeydown(event) {
    const [across, down] = ARROWS[event.key] ?? [];
    if (across === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelector(`[data-x="${focus[0] + across}"][data-y="${focus[1] + down}"]`)?.focus();
  }

  function square(tile, x, y, focused) {
    return h("button.square", {
      class: LOOKS[tile],
      "data-x": x,
      "data-y": y,
      tabindex: focused ? 0 : -1,
      "aria-label": t("square", { row: y + 1, column: x + 1, tile: t(`tile-${LOOKS[tile]}`) }),
      onfocus: () => ((focus = [x, y]), queueMicrotask(redraw)),
      onpointerdown: (event) => event.button === 0 && begin(x, y),
      // A click with no detail comes from the keyboard or a screen reader.
      onclick: (event) => event.detail === 0 && (begin(x, y), (stroke = null)),
    });
  }

  function chooseBrush(tile) {
    brush = tile;
    redraw();
  }

  return function view() {
    const { fields } = draft.card;
    const verdict = draft.verdict(draft.card);
    const rows = canvas();
    const [column, line] = rows[focus[1]]?.[focus[0]] ? focus : [0, 0];
    const brushes = [...tiles, empty].map((tile) => ({
      value: tile,
      label: t(tile === empty ? "rubber" : `tile-${LOOKS[tile]}`),
      picture: tile === empty ? icon("erase") : h("span.swatch", { class: LOOKS[tile] }),
    }));
    const measure = (name, more) =>
      h(
        "div",
        {},
        h("dt", {}, t(name)),
        h("dd", { class: name }, verdict[name] ?? "–"),
        more && h("dd.hint", {}, more),
      );
    const blank = !fields.figure && !fields.outline && verdict.problems.every((problem) => !problem.where);
    return [
      switcher(t("brush"), brushes, brush, chooseBrush, { bare: true }),
      h(
        "div.easel",
        {},
        h(
          "div.canvas",
          {
            role: "group",
            "aria-label": t("canvas"),
            style: `--columns: ${rows[0]?.length ?? 1}; --rows: ${rows.length || 1}`,
            onpointermove,
            onpointerup: () => (stroke = null),
            onpointerleave: () => (stroke = null),
            onkeydown,
          },
          rows.flatMap((row, y) => row.map((tile, x) => square(tile, x, y, x === column && y === line))),
          fields.outline && verdict.rings && thumbnail(verdict),
        ),
        h("dl.figures", { "aria-live": "polite" }, measure("area"), measure("perimeter", verdict.counted)),
      ),
      fields.outline && h("p.hint", {}, t("outline-note")),
      blank ? h("p.hint", {}, t("how-to-paint")) : cardProblems(draft),
    ];
  };
}

function thumbnail({ grid: [columns, rows], rings }) {
  const d = rings.map((ring) => `M${ring.join("L")}Z`).join("");
  return h("svg.thumbnail", { viewBox: `0 0 ${columns} ${rows}`, "aria-hidden": true }, h("path", { d }));
}

function table(draft, { grids }) {
  const finding = new Task();
  let asked = null;

  function find(area, perimeter) {
    if (finding.busy) return;
    finding.run(async () => {
      asked = draft.deck;
      draft.addCard(await draft.ask("searches/figure", { question: { area, perimeter } }));
    });
  }

  function entry(position) {
    const card = draft.reviewed.cards[position];
    const { id } = card.fields;
    const choose = () => draft.select(draft.deck.cards.findIndex(({ key }) => key === card.key));
    const props = {
      "aria-label": t("card-named", { id }),
      "aria-current": card.key === draft.card.key,
      onclick: choose,
    };
    return h("button.plain.entry", props, thumbnail(draft.verdict(card)), h("span", {}, id));
  }

  function cell(positions, area, perimeter, wanting) {
    const label = t("find-figure-for", { area, perimeter });
    const props = {
      "aria-label": label,
      title: label,
      "aria-busy": finding.busy,
      onclick: () => find(area, perimeter),
    };
    return h(
      "td",
      {},
      h(
        "div",
        {},
        positions.map(entry),
        wanting && h("button.plain.find", props, icon("generate"), h("span", {}, t("find-figure"))),
      ),
    );
  }

  return function view() {
    const { grid, areas, perimeters, cells, wanting } = draft.review.overview;
    const declared = draft.deck.settings.grid;
    const current = grids.includes(declared) ? declared : grid;
    const sizes = [...new Set([...grids, current])].map((value) => ({
      value,
      label: (value.includes("x") ? value : `${value}x${value}`).replace("x", " × "),
    }));
    const row = (area, y) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, area),
        cells[y].map((positions, x) => cell(positions, area, perimeters[x], wanting[y][x])),
      );
    return [
      h(
        "div.toolbar.table-bar",
        {},
        h("h2", {}, t("table")),
        field(
          t("grid"),
          select(sizes, current, (value) => draft.setSettings({ grid: value })),
        ),
      ),
      asked === draft.deck && failure(finding.error),
      areas
        ? h(
            "table.spread",
            {},
            h(
              "thead",
              {},
              h("tr", {}, h("td"), h("th.axis", { colspan: perimeters.length, scope: "colgroup" }, t("perimeter"))),
              h(
                "tr",
                {},
                h("th.axis", { scope: "col" }, t("area")),
                perimeters.map((perimeter) => h("th", { scope: "col" }, perimeter)),
              ),
            ),
            h("tbody", {}, areas.map(row)),
          )
        : h(
            "p.empty",
            {},
            t(draft.deck.cards.some((card) => draft.verdict(card).area) ? "table-too-large" : "table-empty"),
          ),
      areas && h("p.hint", {}, t("table-help")),
    ];
  };
}
