// The one panel on which a figure is drawn and marked: tools, a board to click on, a box to type in, and the givens.

import { h, redraw } from "../dom.js";
import { t } from "../server.js";
import { failure, field, icon, iconButton, picture, switcher } from "../widgets.js";

const SYMBOLS = {
  point: "M4 20 20 4M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  join: "M4 19 10 5l10 11zM3 19h2M9 5h2M19 16h2",
  corners: "M4 4h7v8h9v8H4z",
  arc: "M3 18a9 9 0 0 1 18 0z",
  hole: "M3 4h18v16H3zM9 9h6v6H9z",
  "equal-lengths": "M2 7h20M2 17h20M10 4v6M14 4v6M10 14v6M14 14v6",
  parallel: "M2 7h20M2 17h20M10 4l4 3-4 3M10 14l4 3-4 3",
  perpendicular: "M3 20h18M12 20V4",
  bisected: "M1 12h22M12 5v14M5 15l2-6M17 15l2-6",
  "right-angle": "M5 3v17h17M5 12h8v8",
  "equal-angles": "M21 20H3L17 4M11 20a8 8 0 0 0-2.7-6M15 20a12 12 0 0 0-4-9",
  measure: "M2 8h20v8H2zM7 8v4M12 8v3M17 8v4",
  ask: "M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.7-2 3.5M12 19v1",
};
// In pixels. A finger that moves less than this has only tapped.
const LEAST_DRAG = 6;

/**
 * A tool has an `id`, a `hint`, the names of its `subjects`, and may have:
 *   accepts(names)  whether these one or two subjects are enough      use(names)  what it then does
 *   chains          the last subject stays picked, as under a pen     unlisted    its subjects get no buttons
 *   label, disabled
 *   press(place)    a click where there is no subject                 drag(name, place, gesture)
 * A board has a `size`, a `source` or a `drawing` to show, and `targets`: each subject's corners, y downwards.
 */
export function sketcher(draft, firstTool) {
  let toolId = firstTool;
  let picked = null;
  let pressed = null;
  let offered = [];

  const first = () => (picked?.key === draft.card.key && offered.includes(picked.subject) ? picked.subject : null);
  const hold = (subject) => (picked = subject ? { key: draft.card.key, subject } : null);
  const isUsable = (tool, subject) => !first() || subject === first() || tool.accepts([first(), subject]);

  function pick(tool, subject) {
    const names = first() ? [first(), subject] : [subject];
    const isWhole = first() !== subject && tool.accepts?.(names);
    hold(first() === subject || !tool.accepts || (isWhole && !tool.chains) ? null : subject);
    if (isWhole) tool.use(names);
    redraw();
  }

  function chooseTool(id) {
    [toolId, picked] = [id, null];
    redraw();
  }

  function placeOf(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      event.currentTarget.getScreenCTM().inverse(),
    );
    return [x, y];
  }

  function pointing(tool) {
    return {
      onpointerdown(event) {
        pressed = { subject: event.target.dataset.subject, x: event.clientX, y: event.clientY };
        if (tool.drag) event.currentTarget.setPointerCapture(event.pointerId);
      },
      onpointermove(event) {
        if (!pressed?.subject || !tool.drag) return;
        pressed.moved ||= Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) > LEAST_DRAG;
        if (pressed.moved) tool.drag(pressed.subject, placeOf(event), pressed);
      },
      onpointerup(event) {
        const was = pressed;
        pressed = null;
        if (!was || was.moved) return;
        if (was.subject) pick(tool, was.subject);
        else tool.press?.(placeOf(event));
        redraw();
      },
      onpointercancel: () => (pressed = null),
    };
  }

  function surface({ size, source, drawing, targets = {}, corner = [0, 0] }, tool) {
    const target = ([subject, corners]) =>
      h(["path.vertex", "path.segment"][corners.length - 1] ?? "path.wedge", {
        class: subject === first() && "picked",
        "data-subject": subject,
        d: `M${corners.join("L")}Z`,
      });
    const shown = Object.entries(targets).filter(([name]) => tool.subjects.includes(name) && isUsable(tool, name));
    const props = { viewBox: [...corner, ...size].join(" "), "aria-hidden": true, style: `--unit: ${size[0] / 64}px` };
    return h(
      "div.sketch",
      { class: [source ? "" : "board", tool.press ? "drawing" : ""].join(" ") },
      source && picture(source, t("figure")),
      h("svg", { ...props, ...pointing(tool) }, drawing, h("g.targets", {}, shown.map(target))),
    );
  }

  function subjects(tool) {
    const button = (name) =>
      h(
        "button",
        {
          "aria-pressed": name === first(),
          "aria-disabled": tool.disabled || !isUsable(tool, name),
          onclick: () => !tool.disabled && isUsable(tool, name) && pick(tool, name),
        },
        name,
      );
    return h("div.subjects", { role: "group", "aria-labelledby": "next-pick" }, tool.subjects.map(button));
  }

  /** With no `board`, a text says why there is none. */
  function view(tools, board, instead = "") {
    const tool = tools.find((each) => each.id === toolId) ?? tools[0];
    offered = tool.subjects;
    const choices = tools.map(({ id, label }) => ({
      value: id,
      label: label ?? t(`tool-${id}`),
      picture: h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: SYMBOLS[id] })),
    }));
    const next = first() && !tool.chains ? t("pick-second", { first: first() }) : tool.hint;
    return [
      h("div.tools", {}, switcher(t(board?.drawing ? "draw-and-mark" : "add-mark"), choices, tool.id, chooseTool, { bare: true })),
      h(
        "div.marking",
        { class: board?.drawing && "wide", onkeydown: (event) => event.key === "Escape" && chooseTool(tool.id) },
        board ? surface(board, tool.disabled ? { subjects: [] } : tool) : h("p.sketch.empty", {}, instead),
        h(
          "div.stack",
          {},
          h(
            "p",
            { id: "next-pick", "aria-live": "polite" },
            h("strong", {}, tool.label ?? t(`tool-${tool.id}`)),
            h("span.hint", {}, next),
          ),
          !tool.unlisted && subjects(tool),
        ),
      ),
    ];
  }

  return { view, first, hold };
}

/** The box for a given in words, which is a `TypedField`, and the givens that the card has. */
export function givens(draft, typed, { placeholder, texts, remove }) {
  function submit(event) {
    event.preventDefault();
    typed.submit(draft.card.key);
    document.querySelector(".typing input").focus();
  }

  const oninput = (event) => typed.type(event.target.value || null);
  const chip = (text, index) =>
    h(
      "li",
      {},
      text,
      iconButton("close", t("remove-mark", { mark: text }), () => remove(index)),
    );
  return [
    h(
      "form.typing",
      { onsubmit: submit },
      field(t("type-mark"), h("input", { type: "text", value: typed.text ?? "", placeholder, oninput })),
      h("button", { "aria-label": t("add-typed"), title: t("add-typed") }, icon("add")),
    ),
    failure(typed.refusal),
    h("ul.marks", { "aria-label": t("marks") }, texts.map(chip)),
  ];
}

/** Starts a given, for the teacher to finish. */
export function startTyping(typed, text) {
  typed.type(text);
  // The press that asked for it would take the focus back.
  setTimeout(() => document.querySelector(".typing input")?.focus());
  document.querySelector(".typing input")?.focus();
}
