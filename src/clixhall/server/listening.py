"""Running the application on a port."""

import errno
import gc
import os
import socket
import threading
import webbrowser
from ipaddress import ip_address

import uvicorn

from clixhall.language import InputError, say
from clixhall.server.app import create_app
from clixhall.server.logs import start_logging
from clixhall.server.pages import PAGES_MISSING, pages_are_built
from clixhall.server.settings import Settings
from clixhall.store.home import data_folder

USUAL_PORTS = range(8421, 8441)
LARGEST_SOCKET_MESSAGE = 4096
"""A browser sends only its greeting on a WebSocket."""


def serve(settings: Settings, port: int | None, *, open_browser: bool, log_json: bool, language: str) -> None:
    app = create_app(settings)
    with _listen(settings.host, port) as listener:
        start_logging(log_json)
        address = _address(listener)
        lines = [say("Clixhall is at {address} (Ctrl+C stops it).", address=address)]
        if settings.is_shared:
            given = os.environ.get("CLIXHALL_HOST_KEY")
            where = "CLIXHALL_HOST_KEY" if given else str(data_folder() / "host.key")
            lines.append(say("Others can reach this server. The host's key is in {where}.", where=where))
        if not pages_are_built():
            lines.append(PAGES_MISSING)
        print(*(line.render(language) for line in lines), sep="\n", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        config = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            server_header=False,
            ws_max_size=LARGEST_SOCKET_MESSAGE,
            ws_per_message_deflate=False,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=5,
        )
        gc.freeze()  # the program itself is never garbage, and looking through it would stall requests
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in USUAL_PORTS if port is None else [port]:
        try:
            listener = socket.create_server((host, candidate), family=family, backlog=1024)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                reason = error.strerror or ""
                raise InputError(
                    say(
                        "Cannot listen on {host}: {reason}; check --host and --port.",
                        host=host,
                        reason=reason,
                    )
                ) from error
        else:
            # Connections inherit this. Without it, a reply's second packet can wait 40 ms.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise InputError(say("Port {port} is in use; choose another with --port.", port=candidate))


def _address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if ip_address(host).is_unspecified:
        host = "::1" if ":" in host else "127.0.0.1"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
