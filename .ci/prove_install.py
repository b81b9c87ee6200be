"""Install cardgen as a user would, in a clean environment outside the checkout, then run every command.

    python .ci/prove_install.py wheel git

`wheel` installs a wheel built from the working tree; `git` installs the last commit from the checkout's URL.
"""

import argparse
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

CHECKOUT = Path(__file__).resolve().parent.parent
KIT = {"cards.pdf", "answers.pdf", "rules.pdf", "extras.pdf", "board.pdf", "solutions.pdf", "kit.pdf"}
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
STARTUP_SECONDS = 60
OTHER_COMMANDS = (
    "list",
    "new pikpoly new.yaml",
    "generate perimaire --level 5e -o mine.yaml",
    "convert mine.yaml mine.xlsx",
    "check new.yaml mine.xlsx",
    "simulate perimaire-3x3 --games 100",
    "export new.yaml --format png",
    "worksheet mine.xlsx --versions 2 --points 20",
    "summary mine.xlsx",
    "chapter angles-6e --pupils 4",
    "slides pikpoly-main-levee",
    "loop perimaire-4x4",
    "calibrate",
)


def prove(route: str, scratch: Path) -> None:
    venv.create(scratch / "env", with_pip=True)
    scripts = scratch / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    pip = [scripts / "python", "-m", "pip", "--quiet", "--disable-pip-version-check"]
    if route == "wheel":
        run([*pip, "wheel", "--no-deps", "--wheel-dir", scratch, CHECKOUT], scratch)
        run([*pip, "install", *scratch.glob("cardgen-*.whl")], scratch)
    else:
        run([*pip, "install", f"git+{CHECKOUT.as_uri()}"], scratch)
    folder = scratch / "empty folder"
    folder.mkdir()
    build_a_kit(scripts / "cardgen", folder)
    run_the_other_commands(scripts / "cardgen", folder)
    open_the_editor(scripts / "cardgen", folder)


def run(command: list[str | Path], folder: Path) -> None:
    subprocess.run(command, cwd=folder, env=ENVIRONMENT, check=True)


def build_a_kit(cardgen: Path, folder: Path) -> None:
    run([cardgen, "build", "pikpoly"], folder)
    written = {path.name for path in (folder / "output" / "pikpoly").iterdir() if path.read_bytes()[:5] == b"%PDF-"}
    if written != KIT:
        sys.exit(f"The kit should be {sorted(KIT)}, not {sorted(written)}.")


def run_the_other_commands(cardgen: Path, folder: Path) -> None:
    for command in OTHER_COMMANDS:
        run([cardgen, *command.split()], folder)
    usage = subprocess.run([cardgen, "--help", "--lang", "en"], env=ENVIRONMENT, capture_output=True, check=True)
    offered = set(re.findall(r"^  ([a-z]+)  ", usage.stdout.decode(errors="replace"), re.MULTILINE))
    tried = {"build", "edit", *(command.split()[0] for command in OTHER_COMMANDS)}
    if offered != tried:
        sys.exit(f"The commands are {sorted(offered)}, but these were tried: {sorted(tried)}.")


def open_the_editor(cardgen: Path, folder: Path) -> None:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command: list[str | Path] = [cardgen, "edit", "--no-browser", "--port", str(port)]
    with subprocess.Popen(command, cwd=folder, env={**ENVIRONMENT, "CARDGEN_HOME": str(folder / "home")}) as editor:
        try:
            wait_for(editor, port)
            home = f"http://127.0.0.1:{port}/"
            assets = re.findall(r'(?:src|href)="([^":]+\.(?:js|css))"', fetch(home))
            if not assets or not all(fetch(urljoin(home, asset)) for asset in assets):
                sys.exit("The editor's page lacks its scripts or styles.")
        finally:
            editor.terminate()


def wait_for(editor: subprocess.Popen[bytes], port: int) -> None:
    deadline = time.monotonic() + STARTUP_SECONDS
    while editor.poll() is None and time.monotonic() < deadline:
        try:
            return socket.create_connection(("127.0.0.1", port), timeout=1).close()
        except OSError:
            time.sleep(0.2)
    sys.exit("The editor did not start.")


def fetch(url: str) -> str:
    with build_opener(ProxyHandler({})).open(url, timeout=STARTUP_SECONDS) as response:
        return str(response.read().decode("utf-8"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("routes", nargs="+", choices=["wheel", "git"])
    for route in parser.parse_args().routes:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            prove(route, Path(scratch))
        print(f"Installed from {route}: every command works.")
