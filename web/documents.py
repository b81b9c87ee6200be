"""The single file and the site. They are one document, with its large files inside it or beside it."""

import hashlib
import html
import json
import mimetypes
import re
from base64 import b64encode
from dataclasses import dataclass
from pathlib import Path

from web import bundling
from web.tools import WEB, digest, files_in

_ICON = "icon.svg"


@dataclass(frozen=True)
class Ingredients:
    """`static` is the front end's folder, fonts included. `answers` is what the home page asks, by language."""

    static: Path
    packs: dict[str, bytes]
    answers: dict[str, dict[str, str]]
    licences: str


def single_file(given: Ingredients) -> bytes:
    document, _ = _document(given, site=False)
    # After the end, so that the home page shows before they are read, and in comments, which are the fastest to read.
    return document + b"".join(
        b"<!--%b %b-->\n" % (name.encode(), b64encode(pack)) for name, pack in given.packs.items()
    )


def site(given: Ingredients) -> dict[str, bytes]:
    document, files = _document(given, site=True)
    files |= {_pack_file(name, pack): pack for name, pack in given.packs.items()}
    hashes = json.dumps({name: _sha256(content) for name, content in {"./": document, **files}.items()}, indent=2)
    settings = f'const FILES = {hashes};\nconst VERSION = "{digest(hashes.encode())}";\n\n'.encode()
    keeper = settings + (WEB / "page" / "service-worker.js").read_bytes()
    return {"index.html": document, "service-worker.js": keeper, "licences.txt": given.licences.encode(), **files}


def _document(given: Ingredients, *, site: bool) -> tuple[bytes, dict[str, bytes]]:
    """The editor's index.html with its scripts and styles inside it, and the files that those styles point to."""
    index = (given.static / "index.html").read_text(encoding="utf-8")
    files = bundling.styles(given.static, inline_files=not site)
    sheets = {name: files.pop(name).decode() for name in list(files) if name.endswith(".css")}
    style = "".join(sheets.pop(name) for name in re.findall(r'rel="stylesheet" href="static/([^"]+)"', index))
    assets = _assets(given, sheets)
    packs = {name: {"size": len(pack), "file": _pack_file(name, pack)} for name, pack in given.packs.items()}
    built = {"site": site, "packs": packs, "answers": given.answers, "assets": assets}
    script = f"if(!window.tooOld){{{bundling.script(given.static, built)}}}".replace("<!--", r"\x3c!--")
    words = {lang: json.loads(answers["setup"])["words"] for lang, answers in given.answers.items()}
    too_old = json.dumps({lang: each["too-old"] for lang, each in words.items()})
    check = (WEB / "page" / "too-old.js").read_text(encoding="utf-8").replace("(SENTENCES)", f"({too_old})")
    no_script = "".join(f'<p lang="{lang}">{html.escape(each["no-script"])}</p>' for lang, each in words.items())
    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{_policy([check, script], style, site)}">'
        f'<link rel="icon" href="{assets[_ICON]["address"]}"><style>{style}</style>'
    )
    body = f'<noscript class="empty">{no_script}</noscript><script>{check}</script>'
    body += f'<script type="module" async>{script}</script>'
    bare = re.sub(r" *<(link|script)\b.*\n", "", index)
    return bare.replace("</head>", f"{head}</head>").replace("<body></body>", f"<body>{body}</body>").encode(), files


def _assets(given: Ingredients, sheets: dict[str, str]) -> dict[str, dict[str, str]]:
    """What `asset` may be asked for."""
    assets = {name: {"type": "text/css", "text": text} for name, text in sheets.items()}
    for name, content in files_in(given.static).items():
        if not name.endswith((".css", ".html", ".js", ".ttf")):
            kind = mimetypes.MimeTypes().guess_type(name)[0]
            assets[name] = {"address": f"data:{kind};base64,{b64encode(content).decode()}"}
    return assets | {"licences.txt": {"type": "text/plain;charset=utf-8", "text": given.licences}}


def _policy(scripts: list[str], style: str, site: bool) -> str:
    """The worker inherits it. The single file may reach nothing at all, and the site only itself."""
    own, reach = (" 'self'", "'self'") if site else ("", "'none'")
    hashes = " ".join(f"'{_sha256(script.encode())}'" for script in scripts)
    return (
        f"default-src 'none'; script-src {hashes} blob: 'wasm-unsafe-eval'; worker-src data: blob:{own};"
        f" style-src '{_sha256(style.encode())}' blob:; img-src data: blob:{own}; font-src data:{own};"
        f" connect-src {reach}; base-uri 'none'; form-action 'none'"
    )


def _pack_file(name: str, pack: bytes) -> str:
    # A server that saw .gz might inflate it on the way.
    return f"files/{name.split('.')[0]}-{digest(pack)}.bin"


def _sha256(content: bytes) -> str:
    return f"sha256-{b64encode(hashlib.sha256(content).digest()).decode()}"
