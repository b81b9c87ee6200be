"""Keeps other websites out. The server listens on loopback, but any page that the browser shows can aim at it."""

from flask import Flask, Response, abort, request

OWN_NAMES = ("127.0.0.1", "localhost")
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:;"
        " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def protect(app: Flask, port: int) -> None:
    hosts = {f"{name}:{port}" for name in OWN_NAMES} | set(OWN_NAMES if port == 80 else ())

    @app.before_request
    def refuse_strangers() -> None:
        # A foreign site that points its own name at 127.0.0.1 still sends that name.
        host = request.headers.get("Host", "").lower()
        if host not in hosts:
            abort(421)
        if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            abort(403)
        # A browser lets no other site add a header unless the server agrees, which this one never does.
        if request.path.startswith("/api/") and "X-Cardgen" not in request.headers:
            abort(403)

    @app.after_request
    def restrict_the_page(response: Response) -> Response:
        response.headers.update(HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response
