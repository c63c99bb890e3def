"""Start Streamlit so that nothing leaves the machine."""

import os
import socket
import sys
import threading
import time
import webbrowser
from contextlib import suppress
from pathlib import Path

from classlens.core.errors import InputError
from classlens.dashboard.password import SHORTEST, VARIABLE

HOST = "127.0.0.1"
PORTS = range(8501, 8601)
OPTIONS = {
    "server.headless": "true",  # Otherwise the first start asks for an e-mail address.
    "server.fileWatcherType": "none",
    "server.maxUploadSize": "4000",
    "browser.gatherUsageStats": "false",
    "client.toolbarMode": "minimal",
    "client.showErrorLinks": "false",
    "global.developmentMode": "false",
    "logger.hideWelcomeMessage": "true",
    "logger.level": "warning",
    "theme.base": "light",
    "theme.primaryColor": "#0072B2",
    "theme.textColor": "#1C2430",
    "theme.baseFontSize": "15",
}


def serve(folder: Path | None, port: int | None = None, open_browser: bool = True, host: str = HOST) -> None:
    """Show the lesson in `folder`, or the lessons under it, until interrupted."""
    from streamlit import net_util
    from streamlit.web import cli

    folder = folder or Path()
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder. Give the one that `classlens analyze` wrote.")
    local = host in (HOST, "localhost")
    if not local and len(os.environ.get(VARIABLE, "")) < SHORTEST:
        raise InputError(
            f"Serving on {host} would show the lessons to other computers. "
            f"Set {VARIABLE} to a password of {SHORTEST} characters or more, or leave out --host."
        )
    reached = HOST if local or host == "0.0.0.0" else host
    free = next((candidate for candidate in ([port] if port else PORTS) if not _listening(reached, candidate)), None)
    if free is None:
        raise InputError(f"Port {port or PORTS[0]} is in use. Choose another with --port.")
    # When another site's page knocks, Streamlit asks an outside service for our address before refusing it.
    net_util.get_external_ip = net_util.get_internal_ip = lambda: None  # type: ignore[assignment]
    threading.Thread(target=_announce, args=(reached, free, open_browser), daemon=True).start()
    place = {"server.address": host, "browser.serverAddress": reached, "server.port": str(free)}
    flags = [f"--{name}={value}" for name, value in (OPTIONS | place).items()]
    if local:  # Against DNS rebinding. Elsewhere the password does that.
        flags += [f"--server.allowedHosts={name}" for name in (HOST, "localhost")]
    cli.main(
        ["run", str(Path(__file__).with_name("asgi.py")), *flags, "--", str(folder.resolve())], standalone_mode=False
    )


def _listening(host: str, port: int) -> bool:
    with suppress(OSError), socket.create_connection((host, port), timeout=0.2):
        return True
    return False


def _announce(host: str, port: int, open_browser: bool) -> None:
    while not _listening(host, port):
        time.sleep(0.05)
    print(f"The dashboard is at http://{host}:{port} (Ctrl-C stops it).", file=sys.stderr, flush=True)
    if open_browser:
        webbrowser.open(f"http://{host}:{port}")
    import classlens.dashboard.views.overview  # noqa: F401  Loaded while the browser starts, not after it asks.
