import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


class Site(ThreadingHTTPServer):
    """A server on loopback. A route is a text, a (status, headers, body), or a function."""

    def __init__(self, routes):
        super().__init__(("127.0.0.1", 0), Handler)
        self.routes = routes
        self.requests = []
        self.host = f"127.0.0.1:{self.server_port}"
        self.url = f"http://{self.host}"

    @property
    def paths(self):
        return [request.path for request in self.requests]

    def handle_error(self, request, client_address):
        """Clients hang up on purpose."""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self)
        answer = self.server.routes.get(self.path.partition("?")[0], (404, {}, ""))
        if callable(answer) and (answer := answer(self)) is None:
            return
        status, headers, body = (200, {}, answer) if isinstance(answer, str) else answer
        body = body.encode() if isinstance(body, str) else body
        self.send_response(status)
        usual = {"Content-Type": "text/html", "Content-Length": len(body)}
        for name, value in (usual | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        """The tests read `requests`."""


@pytest.fixture
def serve():
    sites = []

    def serve(routes, tls=None):
        sites.append(site := Site(routes))
        if tls:
            site.socket = tls.wrap_socket(site.socket, server_side=True)
        threading.Thread(target=site.serve_forever, args=[0.01], daemon=True).start()
        return site

    yield serve
    for site in sites:
        site.shutdown()
        site.server_close()


@pytest.fixture
def fetch(capsys, monkeypatch):
    """Runs `fruit fetch`, and gives its exit code and output."""
    from fruit_core.commands.main import main

    for name in ("FRUIT_WIKI", "FRUIT_CONTACT"):
        monkeypatch.delenv(name, raising=False)

    def fetch(*arguments):
        status = main(["fetch", *arguments])
        return status, "".join(capsys.readouterr())

    return fetch


@pytest.fixture
def saved():
    """Reads back the sources in a folder, by title."""
    from fruit_core.evidence.read import read_source

    def saved(folder):
        sources = (read_source(str(path), path.read_bytes()) for path in folder.glob("*.*"))
        return {source.title: source for source in sources}

    return saved
