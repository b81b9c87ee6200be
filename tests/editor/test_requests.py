"""No one is let in, no request names a path, and no request asks for work without bound."""

import mimetypes
import socket
from io import BytesIO

import pytest
from command_line import cardgen_process

from cardgen.editor import limits, offers
from cardgen.editor.panels import PANELS
from cardgen.editor.wording import OPTIONS
from cardgen.paper.sizes import CARD_SIZES
from cardgen.registry import LESSONS


@pytest.fixture
def draft(client):
    return "/api/drafts/" + client.post("/api/shipped/perimaire-4x4").json["id"]


@pytest.mark.parametrize("host", ["school.example", "localhost.example", "localhost:81", "127.0.0.1.example:80"])
@pytest.mark.parametrize("path", ["/", "/api/library"])
def test_a_foreign_host_is_refused(client, host, path):
    assert client.get(path, headers={"Host": host}).status_code == 421


@pytest.mark.parametrize("origin", ["http://school.example", "null", "http://localhost:81", "https://localhost"])
def test_another_origin_changes_nothing(client, draft, folder, origin):
    answer = client.post(f"{draft}/save", json={"mode": "save"}, headers={"Origin": origin})
    assert answer.status_code == 403
    assert "Access-Control-Allow-Origin" not in answer.headers
    assert list(folder.iterdir()) == []


def test_a_request_that_any_page_could_send_changes_nothing(client, drafts):
    del client.environ_base["HTTP_X_CARDGEN"]
    assert client.post("/api/games/pikpoly/blank").status_code == 403
    assert drafts.newest_first() == []


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("GET", "/static/../app.py"),
        ("GET", "/static/..%2Ftexts.toml"),
        ("POST", "/api/files/mine.yaml"),
        ("POST", "/api/shipped/mine.yaml"),
        ("POST", "/api/shipped/mine.yaml/chapter"),
        ("GET", "/api/shipped/mine.yaml/cover"),
        ("DELETE", "/api/drafts/..%5Cschool%5Cmine"),
    ],
)
def test_a_request_cannot_name_a_path(client, folder, monkeypatch, method, path):
    (folder / "mine.yaml").write_text('game: perimaire\ncards: [{figure: "#"}]', encoding="utf-8")
    monkeypatch.chdir(folder)
    assert client.open(path, method=method).status_code == 404


@pytest.mark.parametrize("option", ["font", "out"])
def test_no_print_option_names_a_path(client, draft, folder, option):
    assert client.post(f"{draft}/kit", json={"options": {option: str(folder)}}).status_code == 400


def test_uploads_are_capped(client):
    large = client.post(
        "/api/uploads",
        data=b"#" * (limits.REQUEST_MEGABYTES * 2**20 + 1),
        content_type="multipart/form-data; boundary=x",
    )
    assert large.status_code == 413
    long = "game: perimaire\ncards:\n" + '- figure: "#"\n' * (limits.CARDS + 1)
    answer = client.post("/api/uploads", data={"file": (BytesIO(long.encode()), "long.yaml")})
    assert f"up to {limits.CARDS} cards" in answer.json["message"]


def test_work_is_capped(client, draft):
    cards = [{"key": str(number), "fields": {"figure": "#"}} for number in range(limits.CARDS)]
    client.put(draft, json={"deck": {"settings": {}, "cards": cards}, "stamps": [""]})
    assert "4400 cards" in client.post(f"{draft}/kit", json={"options": {"sets": 11}}).json["message"]
    draft = "/api/drafts/" + client.post("/api/shipped/perimaire-4x4").json["id"]
    assert client.post(f"{draft}/play", json={"options": {"rounds": 100}}).status_code == 422
    assert client.post(f"{draft}/play", json={"options": {"games": 10**6}}).status_code == 400
    assert client.post("/api/games/pikpoly/generated", json={"options": {"cards": 10_000}}).status_code == 422
    assert client.post("/api/games/perimaire/generated", json={"options": {"all": True}}).status_code == 400


@pytest.mark.parametrize(
    "deck",
    [
        None,
        {"settings": [], "cards": []},
        {"settings": {"title": 1}, "cards": []},
        {"settings": {}, "cards": [1]},
        {"settings": {}, "cards": [{"key": "a", "origin": "0", "fields": {}}]},
    ],
)
def test_a_malformed_change_is_refused(client, draft, deck):
    assert client.put(draft, json={"deck": deck, "stamps": [""]}).status_code == 400


def test_a_deck_with_errors_is_neither_printed_nor_played(client):
    draft = "/api/drafts/" + client.post("/api/games/perimaire/blank").json["id"]
    for action in ("kit", "preview", "play"):
        answer = client.post(f"{draft}/{action}", json={"options": {}, "page": 0})
        assert (answer.status_code, answer.json["problems"][0]["where"]) == (422, "Card 1.")


def test_an_option_is_named_by_its_label(client, draft):
    answer = client.post(f"{draft}/kit", json={"options": {"pupils": 0}}, headers={"Accept-Language": "fr"})
    assert answer.json["message"].startswith("«\u00a0Nombre d’élèves\u00a0» ne peut pas")


def test_every_option_offered_has_a_label():
    offered = offers.print_parameters() + [each for name in LESSONS for each in offers.lesson_parameters(name)]
    for game in PANELS:
        offered += offers.generate_parameters(game) + offers.play_parameters(game)
    names = {each.name for each in offered} | {f"{each.name}-{value}" for each in offered for value in each.choices}
    assert names | {f"card_size-{name}" for name in CARD_SIZES} == OPTIONS.entries.keys()


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("perimaire", {"areas": "13", "perimeters": "16", "each": 7}),
        ("perimaire", {"areas": "4", "perimeters": "4+4√2"}),
        ("perimaire", {"grid": "2"}),
        ("pikpoly", {"cards": 2}),
        ("pikpoly", {"level": "cm1", "natures": "square,isosceles trapezoid"}),
    ],
)
def test_a_hint_on_the_page_cites_no_flag(client, lang, game, options):
    answer = client.post(f"/api/games/{game}/generated", json={"options": options}, headers={"Accept-Language": lang})
    assert answer.status_code == 422
    assert answer.json["hint"]
    assert "--" not in answer.json["message"] + answer.json["hint"]


def test_a_hint_on_the_page_cites_no_command(client):
    draft = "/api/drafts/" + client.post("/api/games/pikpoly/blank").json["id"]
    card = {"key": "a", "fields": {"id": "1", "nature": "triangle", "marks": ["AB = 1", "BC = 1", "CA = 5"]}}
    answer = client.put(draft, json={"deck": {"settings": {}, "cards": [card]}, "stamps": [""]})
    assert '"Correct or remove one of the marks."' in answer.text


@pytest.mark.parametrize(("accepted", "lang"), [("fr-CA,en;q=0.5", "fr"), ("de,fr;q=0.3,en;q=0.8", "en"), ("", "en")])
def test_the_language_follows_the_browser(client, accepted, lang):
    assert client.get("/api/setup", headers={"Accept-Language": accepted}).json["lang"] == lang


def test_scripts_are_served_as_scripts_whatever_the_system_says(client, request):
    usual, _ = mimetypes.guess_type("main.js")
    request.addfinalizer(lambda: mimetypes.add_type(usual, ".js"))
    mimetypes.add_type("text/plain", ".js")
    with client.get("/static/main.js") as answer:
        assert answer.mimetype == "text/javascript"
        assert "default-src 'none'" in answer.headers["Content-Security-Policy"]


def test_a_port_in_use_gets_a_clear_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        result = cardgen_process("edit", "--no-browser", "--port", port, CARDGEN_HOME=str(tmp_path))
    assert result.returncode == 1
    assert f"Port {port} is already in use." in result.stderr.decode()
