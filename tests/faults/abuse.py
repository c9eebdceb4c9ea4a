"""What one member can throw at a server, within every limit on a single request."""

import socket
from contextlib import ExitStack, contextmanager
from json import dumps

from tests.api.http.play import ROLL, batch
from tests.support.server import checked

# As long as a text can be, in bytes.
LONGEST = "🐉" * 4_000


def asking(client, path, body=b"", **headers):
    """A request's bytes."""
    data = dumps(body).encode() if isinstance(body, dict) else body
    lines = [
        f"{'POST' if data else 'GET'} /api/v1{client.path}{path} HTTP/1.1",
        *("Host: 127.0.0.1", f"Authorization: Bearer {client.token}"),
        *(f"{name}: {value}" for name, value in {"Content-Length": len(data), **headers}.items()),
    ]
    return "\r\n".join([*lines, "", ""]).encode() + data


@contextmanager
def sent(server, requests):
    """Each on a connection of its own, which reads nothing until it is asked to."""
    with ExitStack() as stack:
        connections = []
        for request in requests:
            connections.append(connection := stack.enter_context(socket.socket()))
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            connection.settimeout(300)
            connection.connect(("127.0.0.1", server.port))
            connection.sendall(request)
        yield connections


def status(connection):
    return int(connection.recv(12, socket.MSG_WAITALL)[9:])


def erasures(player, count):
    """A dry run that reads the rest of the log for each command. Its entries are made here."""
    made = checked(
        batch(player, *[{**ROLL, "dice": "1d6", "faces": [1], "note": "x"}] * count), 201
    )
    commands = [{"type": "erase_text", "entry": entry["seq"]} for entry in made["entries"]]
    return asking(player, "/entries/batch?dry_run=true", {"commands": commands})


def long_rolls(client):
    """Some 1 MB of texts, in one request."""
    return batch(client, *[{**ROLL, "dice": "1d6", "faces": [1], "label": LONGEST}] * 60)
