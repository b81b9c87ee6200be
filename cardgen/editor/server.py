"""Listening, on loopback only."""

import errno
import logging
import socket
from collections.abc import Mapping
from pathlib import Path

import waitress

from cardgen.editor.app import create_app
from cardgen.editor.desk import Desk
from cardgen.editor.drafts import Drafts
from cardgen.editor.opening import open_file
from cardgen.errors import CardgenError
from cardgen.words import Catalog

T = Catalog(__file__)
LOOPBACK = "127.0.0.1"
# Above the application's own limit, so that a file a little too large gets an explanation rather than a reset.
_LARGEST_BODY = 64 * 2**20


class PortInUseError(CardgenError):
    """Another program is listening there."""


class Editor:
    """Holds the port from the moment it is made, so that a browser may be sent to `url` before `serve` is called."""

    def __init__(self, port: int, deck: Path | None = None) -> None:
        self._drafts = Drafts()
        self._drafts.tidy()
        screen = f"#{open_file(deck, self._drafts).id}" if deck else ""
        self._socket = _listen(port)
        self.port: int = self._socket.getsockname()[1]
        self.url = f"http://{LOOPBACK}:{self.port}/{screen}"

    def serve(self, printer: Mapping[str, object]) -> None:
        """Answer until Ctrl-C."""
        app = create_app(Desk(Path.cwd().resolve(), self._drafts, printer), self.port)
        # One person, one request at a time: nothing needs a lock, and waiting in the queue is no news.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        waitress.create_server(app, sockets=[self._socket], threads=1, max_request_body_size=_LARGEST_BODY).run()


def _listen(port: int) -> socket.socket:
    # The socket that waitress would make shares a port that is in use, on Windows, instead of failing.
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortInUseError(T("port-in-use", port=port)) from None
        raise CardgenError(T("cannot-listen", port=port, cause=error.strerror)) from None
