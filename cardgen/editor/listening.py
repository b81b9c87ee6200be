"""Taking a port, on loopback only."""

import errno
import socket

from cardgen.errors import CardgenError
from cardgen.words import Catalog

T = Catalog(__file__, "listening")
LOOPBACK = "127.0.0.1"
# Windows's own numbers, for a port that is in use, and for one that is reserved or held exclusively.
_WSAEADDRINUSE, _WSAEACCES = 10048, 10013


class PortUnavailableError(CardgenError):
    """This port cannot be had, but another one may."""


def listen(port: int) -> socket.socket:
    # The socket that waitress would make shares a port that is in use, on Windows, instead of failing.
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        if port and error.errno in (errno.EADDRINUSE, _WSAEADDRINUSE):
            raise PortUnavailableError(T("port-in-use", port=port)) from None
        if port and error.errno in (errno.EACCES, _WSAEACCES):
            raise PortUnavailableError(T("port-reserved", port=port)) from None
        raise CardgenError(T("cannot-listen", port=port, cause=error.strerror)) from None
