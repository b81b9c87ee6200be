// Chooses the screen from the address: nothing for the home page, #DRAFT/TAB for a deck.

import "./picture.js";
import { closeDialog, dialog } from "./dialog.js";
import { h, mount, redraw } from "./dom.js";
import { home } from "./home.js";
import { connection, loadSetup } from "./server.js";
import { workspace } from "./workspace.js";

let screen = null;
let visits = 0;

async function route() {
  const visit = ++visits;
  const [id, tab] = location.hash.slice(1).split("/");
  let next;
  try {
    next = !id ? await home() : screen?.draft?.id === id ? screen : await workspace(id);
  } catch (error) {
    next = await home(error);
  }
  if (visit !== visits) return;
  screen = next;
  closeDialog();
  screen.show?.(tab);
  mount(() => [screen.view(), h("div", {}, dialog())]);
}

function onConnection() {
  redraw();
  if (connection.lost || !screen) return;
  const wanted = location.hash.slice(1).split("/")[0];
  if (wanted === (screen.draft?.id ?? "")) screen.resume();
  else route();
}

await loadSetup();
connection.addEventListener("change", onConnection);
addEventListener("hashchange", route);
addEventListener("keydown", (event) => screen?.onKey?.(event));
route();
