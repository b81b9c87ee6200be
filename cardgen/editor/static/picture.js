// <card-picture src="…"> shows a drawing made by the server. It is inlined so that it can use the page's font,
// inside a shadow root so that the ids of two drawings cannot clash. The old drawing stays until the new one is in.

import { request } from "./server.js";

const drawings = new Map();
const sheet = new CSSStyleSheet();
sheet.replaceSync("svg { display: block; width: 100%; height: auto }");

const watcher = new IntersectionObserver(
  (entries) => entries.filter((entry) => entry.isIntersecting).forEach((entry) => entry.target.load()),
  { rootMargin: "200px" },
);

async function fetchDrawing(source) {
  const markup = await (await request("GET", source)).text();
  return new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
}

class CardPicture extends HTMLElement {
  static observedAttributes = ["src"];

  constructor() {
    super();
    this.attachShadow({ mode: "open" }).adoptedStyleSheets = [sheet];
  }

  attributeChangedCallback() {
    if (drawings.has(this.getAttribute("src"))) this.load();
    else watcher.observe(this);
  }

  disconnectedCallback() {
    watcher.unobserve(this);
  }

  async load() {
    watcher.unobserve(this);
    const source = this.getAttribute("src");
    if (!drawings.has(source)) drawings.set(source, fetchDrawing(source));
    try {
      const drawing = await drawings.get(source);
      if (source === this.getAttribute("src")) this.shadowRoot.replaceChildren(document.importNode(drawing, true));
    } catch {
      // The card has changed since, or the server is away: the next review names a picture to ask for.
      drawings.delete(source);
    }
  }
}

customElements.define("card-picture", CardPicture);
