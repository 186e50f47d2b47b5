"""One HTTP request, bounded in size and in time."""

import contextlib
import gzip
import socket
import ssl
import threading
import time
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from email.message import Message
from http.client import HTTPConnection, HTTPException, HTTPResponse

from fruit_core.errors import FruitError
from fruit_core.fetch.addresses import Target

_CONNECT_SECONDS = 10


@dataclass(frozen=True, slots=True)
class Response:
    status: int
    headers: Message
    body: bytes


def request(
    target: Target, addresses: Sequence[str], agent: str, *, size: int, seconds: float
) -> Response:
    deadline = time.monotonic() + seconds
    late = FruitError(f"no complete answer within {seconds:g} seconds")
    try:
        with _connect(addresses, target.port, deadline) as plain, plain.dup() as handle:
            # A socket's timeout starts again with each byte, so a slow server would outlast it.
            watchdog = threading.Timer(deadline - time.monotonic(), _hang_up, [handle])
            watchdog.daemon = True
            watchdog.start()
            try:
                plain.settimeout(seconds)
                response = _exchange(plain, target, agent, size)
            finally:
                watchdog.cancel()
    except (OSError, HTTPException, EOFError, zlib.error) as error:
        if time.monotonic() >= deadline:
            raise late from None
        raise FruitError(getattr(error, "strerror", None) or f"a broken answer: {error}") from None
    if time.monotonic() >= deadline:
        raise late
    return response


def _connect(addresses: Sequence[str], port: int, deadline: float) -> socket.socket:
    def attempt(address: str) -> socket.socket:
        left = max(0.01, deadline - time.monotonic())
        return socket.create_connection((address, port), min(_CONNECT_SECONDS, left))

    for address in addresses[:-1]:
        with contextlib.suppress(OSError):
            return attempt(address)
    return attempt(addresses[-1])


def _hang_up(handle: socket.socket) -> None:
    with contextlib.suppress(OSError):
        handle.shutdown(socket.SHUT_RDWR)


def _exchange(plain: socket.socket, target: Target, agent: str, size: int) -> Response:
    with contextlib.closing(HTTPConnection(target.host, target.port)) as connection:
        connection.sock = plain
        if target.scheme == "https":
            connection.default_port = 443
            tls = ssl.create_default_context()
            connection.sock = tls.wrap_socket(plain, server_hostname=target.host)
        headers = {"User-Agent": agent, "Accept": "*/*", "Accept-Encoding": "gzip"}
        connection.request("GET", target.path, headers=headers)
        with connection.getresponse() as answer:
            body = _body(answer, size) if answer.status == 200 else b""
            return Response(answer.status, answer.headers, body)


def _body(answer: HTTPResponse, size: int) -> bytes:
    large = FruitError(f"larger than the limit of {size:,} bytes")
    if (answer.length or 0) > size:
        raise large
    packed = answer.headers.get("Content-Encoding", "").lower() in ("gzip", "x-gzip")
    body = (gzip.GzipFile(fileobj=answer) if packed else answer).read(size + 1)
    if len(body) > size:
        raise large
    if answer.length:
        raise FruitError("the answer broke off")
    return body
