// The deck being edited: its undo history, and keeping the server's draft in step with it.

import { redraw } from "./dom.js";
import { ask } from "./server.js";

const RETRY_MS = 2000;

export class Draft {
  past = [];
  future = [];
  selected = 0;
  failure = null;
  #gesture = null;
  #sending = null;
  #stored = null;

  static async open(id) {
    const unsent = JSON.parse(localStorage.getItem(`unsent-${id}`));
    const draft = new Draft(await ask("POST", `drafts/${id}/open`, { unsent: Boolean(unsent) }));
    follow(id, draft.id);
    if (unsent) {
      Object.assign(draft, unsent);
      draft.#send();
    }
    return draft;
  }

  constructor({ id, game, stamp, deck, review, notices }) {
    Object.assign(this, { id, game, deck, review, notices, stamps: [stamp], reviewed: deck });
    this.#stored = deck;
  }

  get card() {
    return this.deck.cards[this.selected];
  }

  get pending() {
    return this.#stored !== this.deck;
  }

  /** What the server last said of a card. */
  verdict(card) {
    return this.review.cards[card.key] ?? { problems: [], fixes: [] };
  }

  select(index) {
    this.selected = Math.max(0, Math.min(index, this.deck.cards.length - 1));
    this.#gesture = null;
    redraw();
  }

  /** Successive changes with the same `gesture`, such as one drag or one typed word, are undone together. */
  change(changes, { select = this.selected, gesture = null } = {}) {
    if (!gesture || gesture !== this.#gesture) this.past.push({ deck: this.deck, selected: this.selected });
    this.future = [];
    this.#show({ deck: { ...this.deck, ...changes }, selected: select });
    this.#gesture = gesture;
  }

  setSettings(values, gesture) {
    this.change({ settings: merged(this.deck.settings, values) }, { gesture });
  }

  setFields(values, gesture) {
    const card = { ...this.card, fields: merged(this.card.fields, values) };
    this.change({ cards: this.deck.cards.with(this.selected, card) }, { gesture });
  }

  addCard(fields, index = this.deck.cards.length) {
    const taken = new Set(this.deck.cards.map((card) => card.fields.id));
    let number = 1;
    while (taken.has(String(number))) number += 1;
    const card = { key: crypto.randomUUID(), origin: null, fields: { ...fields, id: String(number) } };
    this.change({ cards: this.deck.cards.toSpliced(index, 0, card) }, { select: index });
  }

  moveCard(from, to) {
    const { cards } = this.deck;
    if (from === to || !cards[to]) return;
    this.change({ cards: cards.toSpliced(from, 1).toSpliced(to, 0, cards[from]) }, { select: to });
  }

  deleteCard() {
    if (this.card) this.change({ cards: this.deck.cards.toSpliced(this.selected, 1) });
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** The path of something to do with the draft, once the server holds every change. */
  async path(action) {
    await this.#send();
    if (this.failure) throw this.failure;
    return `drafts/${this.id}/${action}`;
  }

  async ask(action, body = {}) {
    return ask("POST", await this.path(action), body);
  }

  #travel(from, to) {
    if (!from.length) return;
    to.push({ deck: this.deck, selected: this.selected });
    this.#show(from.pop());
  }

  #show({ deck, selected }) {
    this.deck = deck;
    this.#send();
    this.#remember();
    this.select(selected);
  }

  #remember() {
    localStorage.setItem(`unsent-${this.id}`, JSON.stringify({ deck: this.deck, stamps: this.stamps }));
  }

  #send() {
    this.#sending ??= this.#catchUp().finally(() => {
      this.#sending = null;
      redraw();
    });
    return this.#sending;
  }

  // One request at a time, always with the latest deck. `stamps` names every version that this page may have left
  // on the server: if it holds another, a second page has been editing, and the server keeps both as two drafts.
  async #catchUp() {
    try {
      while (this.pending) {
        const { deck, id } = this;
        const stamp = crypto.randomUUID();
        this.#stored = null;
        this.stamps.push(stamp);
        this.#remember();
        const answer = await ask("PUT", `drafts/${id}`, { deck, stamps: this.stamps });
        localStorage.removeItem(`unsent-${id}`);
        Object.assign(this, { id: answer.id, review: answer.review, reviewed: deck, stamps: [stamp] });
        this.#stored = deck;
        if (answer.id !== id) {
          this.notices = answer.notices;
          follow(id, answer.id);
        }
        redraw();
      }
      this.failure = null;
    } catch (error) {
      this.failure = error;
      if (error.status === 0) setTimeout(() => this.#send(), RETRY_MS);
    }
  }
}

function follow(id, newId) {
  if (location.hash.includes(id)) history.replaceState(null, "", location.hash.replace(id, newId));
}

/** An empty value removes its field. */
function merged(fields, values) {
  return Object.fromEntries(
    Object.entries({ ...fields, ...values }).filter(([, value]) => value?.length !== 0 && value),
  );
}
