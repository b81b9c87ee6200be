// A link that carries a deck: #share/ then its file's name, a line break and its YAML, in zlib and base64url.
// A browser sends no fragment to any server, and zlib's checksum tells a link that was cut or altered.

import { closeDialog, openDialog } from "./dialog.js";
import { h, redraw } from "./dom.js";
import { ask, page, t } from "./server.js";
import { Task } from "./task.js";
import { failure, field, icon, iconButton } from "./widgets.js";

export const SHARE = "share";
// Mail and chat programs give up on links long before browsers do.
const LONGEST_LINK = 16_000;
const LARGEST_DECK = 4 * 2 ** 20;

export function shareButton(draft) {
  return page?.site && h("span.share", {}, iconButton("share", t("share"), () => offerLink(draft)));
}

/** Opens a copy of the deck in a link, and gives the id of its draft. */
export async function openShared(code = "") {
  const text = await decode(code);
  const end = text.indexOf("\n");
  const form = new FormData();
  form.append("file", new Blob([text.slice(end + 1)]), text.slice(0, end));
  return (await ask("POST", "uploads", form)).id;
}

function offerLink(draft) {
  const task = new Task();
  let copied = false;

  async function copy() {
    document.querySelector("dialog input").select();
    // The clipboard's own interface needs https.
    const written = navigator.clipboard?.writeText(task.result).then(() => true);
    copied = (await written?.catch(() => false)) || document.execCommand("copy");
    redraw();
  }

  const link = { type: "text", readonly: "", onfocus: (event) => event.target.select() };
  task.run(async () => linkTo(await draft.ask("file")));
  openDialog(t("share-title"), () =>
    h(
      "div.stack",
      {},
      !task.error && h("p", {}, t("share-help")),
      task.result && field(t("link"), h("input", { ...link, value: task.result })),
      failure(task.error),
      h("div", { role: "status" }, copied && h("p.sound", {}, icon("right"), t("link-copied"))),
      h(
        "div.buttons",
        {},
        h("button", { onclick: closeDialog }, t("close")),
        task.result && h("button.primary", { onclick: copy }, t("copy-link")),
      ),
    ),
  );
}

async function linkTo({ name, text }) {
  const packed = new Blob([name, "\n", text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const link = `${location.origin}${location.pathname}#${SHARE}/${code}`;
  if (link.length > LONGEST_LINK) throw refusal("too-large-to-share");
  return link;
}

async function decode(code) {
  const pieces = [];
  let size = 0;
  try {
    // The sentence around a link often leaves it a full stop or a bracket.
    const base64 = code.match(/^[\w-]*/)[0].replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
    const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    while (size <= LARGEST_DECK) {
      const { done, value } = await reader.read();
      if (done) return await new Blob(pieces).text();
      pieces.push(value);
      size += value.length;
    }
  } catch {
    throw refusal("cut-link");
  }
  throw refusal("oversized-link");
}

function refusal(key) {
  return Object.assign(new Error(t(key)), { hint: t(`${key}-hint`) });
}
