"""Whatever the console, the file or the mishap: a message and an exit status, never a traceback."""

import io
import os
import subprocess
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from command_line import CARDGEN, cardgen, cardgen_process, environment, json_lines
from mishaps import cardgen_after

from cardgen import progress

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX terminal or pipe")
ROUNDED = "{game: perimaire, cards: [{id: é⊥, perimeter: '3,4', figure: ◣}]}"


def perimaire(card, settings=""):
    return f"game: perimaire\n{settings}\ncards:\n  - {{id: 1, {card}}}\n".encode()


def pikpoly(card):
    return f"game: pikpoly\ncards:\n  - {{id: 1, nature: triangle rectangle, {card}}}\n".encode()


def swollen_workbook():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("xl/workbook.xml", "<workbook/>")
        with book.open("xl/sharedStrings.xml", "w") as strings:
            for _ in range(300):
                strings.write(b" " * 2**20)
    return packed.getvalue()


def hostile_files():
    numbers = ["9**9**9", "1e999999999", f"√{'7' * 400}", "1/0", "9" * 5000, "(" * 5000, "open('ran','w')"]
    aliases = "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))
    for index, number in enumerate(numbers):
        yield f"area-{index}.yaml", perimaire(f'figure: "##", area: "{number}"')
        yield f"outline-{index}.yaml", perimaire(f'outline: [[0, 0], ["{number}", 0], [0, 1]]')
        yield f"grid-{index}.yaml", perimaire('figure: "##"', f'grid: "{number}"')
        yield f"mark-{index}.yaml", pikpoly(f'marks: ["AB = {number}"]')
        yield f"point-{index}.yaml", pikpoly(f'marks: [Â = 90], points: {{A: [0, 0], B: ["{number}", 0], C: [0, 1]}}')
    yield "far.yaml", perimaire("outline: [[0, 0], [999999, 0], [0, 999999]]")
    yield "wide.yaml", perimaire(f'figure: "{"#" * 100_000}"')
    yield "deep.yaml", b"game: perimaire\ncards: " + b"[" * 200_000 + b"]" * 200_000
    yield "aliases.yaml", f"game: perimaire\na0: &a0 [x]\n{aliases}cards: *a12".encode()
    yield "loop.yaml", b"game: perimaire\ncards: &cards [*cards]"
    yield "code.yaml", b"game: perimaire\ncards: !!python/object/apply:builtins.open [ran, w]"
    yield "huge.yaml", b"#" * 2**26
    yield "swollen.xlsx", swollen_workbook()
    for suffix in ["yaml", "csv", "xlsx", "ods"]:
        yield f"empty.{suffix}", b""
        yield f"binary.{suffix}", bytes(range(256)) * 64


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on address space")
def test_hostile_numbers_and_files_are_refused_within_2_gb():
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2 * 2**30,) * 2)

    names = [name for name, content in hostile_files() if Path(name).write_bytes(content) >= 0]
    command = [*CARDGEN, "check", "--json", *names]
    result = subprocess.run(command, env=environment(), capture_output=True, preexec_fn=cap, timeout=120)
    assert (result.returncode, result.stderr) == (1, b"")
    for name, report in zip(names, json_lines(result.stdout), strict=True):
        refusals = [
            each for each in report["diagnostics"] if each["severity"] == "error" and each["code"] != "unplayable"
        ]
        assert refusals, name
        assert all(each["hint"] and len(each["message"]) < 400 for each in refusals), name
    assert not Path("ran").exists()


def test_a_folder_is_not_a_deck():
    Path("folder").mkdir()
    assert cardgen("check", "folder").exit_code == 1


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_console_that_lacks_a_character_gets_a_stand_in_and_valid_json(encoding):
    Path("mine.yaml").write_text(ROUNDED, encoding="utf-8")
    shown = cardgen_process("check", "mine.yaml", "--lang", "fr", PYTHONIOENCODING=encoding)
    assert (shown.returncode, shown.stderr) == (1, b"")
    assert b"2+sqrt2" in shown.stdout.replace(b" ", b"")
    [report] = json_lines(cardgen_process("check", "mine.yaml", "--json", PYTHONIOENCODING=encoding).stdout)
    assert (report["cards"][0]["id"], report["cards"][0]["perimeter"]) == ("é⊥", "2+√2")


def test_a_deck_cannot_send_control_codes_to_the_terminal():
    Path("mine.yaml").write_bytes(perimaire('figure: "##", area: "\\e]0;title\\a\\u2028"'))
    assert not set(cardgen("check", "mine.yaml").output) & set("\x1b\a\u2028")
    assert len(cardgen("check", "mine.yaml", "--json").stdout.splitlines()) == 1


@pytest.mark.parametrize(
    ("mishap", "status", "message"),
    [
        (ZeroDivisionError("oops"), 1, "CARDGEN_DEBUG"),
        (MemoryError(), 1, "not enough memory"),
        (OSError(28, "No space left on device"), 1, "No space left on device"),
        (KeyboardInterrupt(), 130, "Interrupted"),
    ],
)
def test_an_unforeseen_failure_is_a_message(mishap, status, message):
    def fail(*_):
        raise mishap

    with progress.watching(fail):
        result = cardgen("check", "pikpoly", CARDGEN_DEBUG=None)
    assert (result.exit_code, result.stdout) == (status, "")
    assert message in result.stderr


def test_debugging_lets_the_exception_through():
    with progress.watching(lambda *_: 1 / 0), pytest.raises(ZeroDivisionError):
        cardgen("check", "pikpoly", CARDGEN_DEBUG="1")


CTRL_C_AT_AN_IMPORT = """
import _signal, sys
_signal.signal(_signal.SIGINT, _signal.default_int_handler)
def press(event, args):
    if event == "import" and args[0] == {!r}:
        _signal.raise_signal(_signal.SIGINT)
sys.addaudithook(press)
"""


@pytest.mark.parametrize("module", ["signal", "typing", "click", "cardgen.words", "yaml"])
def test_ctrl_c_while_the_program_starts_gives_no_traceback(module):
    command = [
        *cardgen_after(f"import sys; sys.modules.pop({module!r}, 0)" + CTRL_C_AT_AN_IMPORT.format(module)),
        "list",
    ]
    result = subprocess.run(command, env=environment(), capture_output=True, timeout=60)
    assert result.returncode == 130
    assert result.stderr.strip() in (b"", b"Interrupted.")


@posix_only
def test_a_closed_pipe_is_met_in_silence():
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([*CARDGEN, "--help"], env=environment(), stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert result.stderr == b""


def on_a_terminal(command, **variables):
    screen, terminal = os.openpty()
    shown = b""
    with subprocess.Popen(command, env=environment(**variables), stdout=terminal, stderr=terminal):
        os.close(terminal)
        with suppress(OSError):  # how Linux says that the other end has closed
            while chunk := os.read(screen, 4096):
                shown += chunk
    os.close(screen)
    return shown.decode()


@posix_only
def test_colour_is_for_terminals_that_want_it():
    assert "\x1b[31m" in on_a_terminal([*CARDGEN, "biuld"])
    assert "\x1b" not in on_a_terminal([*CARDGEN, "biuld"], NO_COLOR="1")
    assert b"\x1b" not in cardgen_process("biuld").stderr


def check_on_a_clock(step):
    """A check during which the clock moves on by `step` seconds each time that it is read."""
    clock = f"import itertools, time; time.monotonic = itertools.count(0, {step}).__next__"
    return [*cardgen_after(clock), "check", "perimaire-3x3"]


@posix_only
def test_the_progress_bar_is_for_terminals_and_leaves_no_trace():
    before, bar, after = on_a_terminal(check_on_a_clock(0.1)).rpartition("░")
    last_bar = before.rpartition("\r")[2] + bar + after.partition("\r")[0]
    assert "%" in last_bar
    assert after.split("\r")[1] == " " * len(last_bar.rstrip())
    assert subprocess.run(check_on_a_clock(0.1), env=environment(), capture_output=True, check=True).stderr == b""


@posix_only
def test_the_progress_bar_waits_until_work_has_lasted():
    shown = on_a_terminal(check_on_a_clock(0.001))
    assert "24 cards" in shown
    assert "░" not in shown
