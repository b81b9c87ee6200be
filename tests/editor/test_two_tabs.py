"""No save replaces work that its tab has not seen, and every edit is either saved or offered again.

Two tabs, a file changed by someone else and a server that stops, in any order. Each edit gives the deck a new title, so
a title stands for one piece of work. The storage is a few dictionaries: the editor needs no disk.
"""

from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count

import yaml
from editor_client import client_of
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from cardgen.editor.disk import DiskStorage

DECK = '# Période 3\ngame: perimaire\ntitle: {}\ncards:\n  - figure: "#"\n'
TABS = st.sampled_from([0, 1])


class MemoryStorage:
    news = DiskStorage.news

    def __init__(self):
        self.drafts, self.decks = {}, {"mine.yaml": DECK.format("first").encode()}
        self.read_draft, self.read_deck = self.drafts.get, self.decks.get
        self.replace_deck, self.delete_draft = self.decks.__setitem__, self.drafts.pop

    def draft_times(self):
        return {draft_id: time for time, draft_id in enumerate(self.drafts)}

    def write_draft(self, draft_id, content):
        self.drafts.pop(draft_id, None)
        self.drafts[draft_id] = content

    def ready_decks(self):
        return {}

    def own_decks(self, also):
        return [*self.decks]

    def filename(self, place):
        return place

    def add_deck(self, stem, content):
        place = f"{stem}-{len(self.decks)}.yaml"
        self.decks[place] = content
        return place

    def titles(self):
        return {place: yaml.safe_load(content)["title"] for place, content in self.decks.items()}


@dataclass
class OpenTab:
    id: str
    deck: dict
    stamps: list
    saves: int
    seen: set
    past: list = field(default_factory=list)

    @property
    def title(self):
        return self.deck["settings"]["title"]

    @property
    def pending(self):
        return len(self.stamps) > 1


class TwoTabs(RuleBasedStateMachine):
    """The tabs follow static/draft.js. `owed` is the work that has been neither saved, built upon nor given up."""

    def __init__(self):
        super().__init__()
        self.storage, self.numbers = MemoryStorage(), count()
        self.client, self.running = client_of(self.storage), True
        self.owed, self.once_saved, self.seen_at = set(), {"first"}, {}
        self.tabs = [self.opened(self.listed()[0]) for _ in range(2)]

    def listed(self):
        return self.client.get("/api/library").json["own"]

    def opened(self, entry):
        draft_id = entry.get("draft") or self.client.post(f"/api/files/{entry['file']}").json["id"]
        draft = self.client.post(f"/api/drafts/{draft_id}/open", json={"unsent": False}).json
        seen = {draft["deck"]["settings"]["title"], *self.seen_at.get(draft["stamp"], ())}
        return OpenTab(draft["id"], draft["deck"], [draft["stamp"]], draft["saves"], seen)

    def send(self, tab, answered=True):
        answer = self.client.put(f"/api/drafts/{tab.id}", json={"game": "perimaire"} | version_of(tab))
        assert answer.status_code == 200
        if answered:
            tab.id, tab.saves, tab.stamps = answer.json["id"], answer.json["saves"], tab.stamps[-1:]

    def show(self, tab, title, answered=True):
        self.owed = (self.owed - {tab.title}) | ({title} - self.once_saved)
        tab.deck["settings"]["title"] = title
        tab.seen.add(title)
        tab.stamps.append(f"stamp {next(self.numbers)}")
        self.seen_at[tab.stamps[-1]] = set(tab.seen)
        if self.running:
            self.send(tab, answered)

    def ask_to_save(self, tab, mode):
        for resend in (tab.pending, True):
            if resend:
                self.send(tab)
            answer = self.client.post(f"/api/drafts/{tab.id}/save?stamp={tab.stamps[0]}", json={"mode": mode})
            if answer.status_code not in (404, 412):
                break
        return answer

    @rule(which=TABS, answered=st.booleans())
    def edit(self, which, answered):
        tab = self.tabs[which]
        tab.past.append(tab.title)
        self.show(tab, f"edit {next(self.numbers)}", answered)

    @rule(which=TABS)
    def undo(self, which):
        if (tab := self.tabs[which]).past:
            self.show(tab, tab.past.pop())

    @precondition(lambda self: self.running)
    @rule(which=TABS, choice=st.sampled_from(["cancel", "copy", "replace"]), answered=st.booleans())
    def save(self, which, choice, answered):
        tab, before = self.tabs[which], self.storage.titles()
        answer = self.ask_to_save(tab, "save")
        if answer.status_code == 409:
            assert self.storage.titles() == before
            if choice == "cancel":
                return
            answer = self.ask_to_save(tab, choice)
            if choice == "replace":
                tab.seen.add(before[answer.json["review"]["file"]])
        after, place = self.storage.titles(), answer.json["review"]["file"]
        assert after == before | {place: tab.title}
        assert before.get(place, tab.title) in tab.seen
        assert b"# P" in self.storage.decks[place]
        self.owed.discard(tab.title)
        self.once_saved.add(tab.title)
        if answered:
            tab.saves = answer.json["saves"]

    @rule()
    def change_the_file_elsewhere(self):
        title = f"colleague {next(self.numbers)}"
        self.storage.decks["mine.yaml"] = DECK.format(title).encode()
        self.once_saved.add(title)

    @rule()
    def stop_or_start_the_server(self):
        self.running = not self.running
        if self.running:
            self.client = client_of(self.storage)

    @precondition(lambda self: self.running)
    @rule(which=TABS, pick=st.integers(0, 3), discard=st.booleans())
    def close_a_tab_and_come_back_by_the_home_page(self, which, pick, discard):
        for tab in [tab for tab in self.tabs if tab.pending]:
            self.send(deepcopy(tab))
        entry = (listed := self.listed())[pick % len(listed)]
        if discard and "draft" in entry:
            assert self.client.delete(f"/api/drafts/{entry['draft']}?stamp={entry['stamp']}").status_code == 200
            self.owed.discard(entry["title"])
            entry = self.listed()[0]
        self.tabs[which] = self.opened(entry)

    @invariant()
    def all_unsaved_work_is_offered(self):
        waiting = {tab.title for tab in self.tabs if tab.pending}
        if self.owed - waiting:
            assert self.owed - waiting <= {entry["title"] for entry in self.listed()}


def version_of(tab):
    return {"deck": tab.deck, "stamps": tab.stamps, "saves": tab.saves}


TestTwoTabs = TwoTabs.TestCase
TestTwoTabs.settings = settings(max_examples=60, stateful_step_count=25, derandomize=True, deadline=None)
