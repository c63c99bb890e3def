"""Start Streamlit so that nothing leaves the machine."""

import socket
import sys
import threading
import time
import webbrowser
from contextlib import suppress
from pathlib import Path

from classlens.core.errors import InputError

HOST = "127.0.0.1"
PORTS = range(8501, 8601)
OPTIONS = {
    "server.address": HOST,
    "server.headless": "true",  # Otherwise the first start asks for an e-mail address.
    "server.fileWatcherType": "none",
    "browser.serverAddress": HOST,
    "browser.gatherUsageStats": "false",
    "client.toolbarMode": "minimal",
    "client.showErrorLinks": "false",
    "global.developmentMode": "false",
    "logger.hideWelcomeMessage": "true",
    "logger.level": "warning",
    "theme.base": "light",
    "theme.primaryColor": "#0072B2",
}


def serve(folder: Path | None, port: int | None = None, open_browser: bool = True) -> None:
    """Show the lesson in `folder`, or the lessons under it, until interrupted."""
    from streamlit import net_util
    from streamlit.web import cli

    folder = folder or Path()
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder. Give the one that `classlens analyze` wrote.")
    free = next((candidate for candidate in ([port] if port else PORTS) if not _listening(candidate)), None)
    if free is None:
        raise InputError(f"Port {port or PORTS[0]} is in use. Choose another with --port.")
    # When another site's page knocks, Streamlit asks an outside service for our address before refusing it.
    net_util.get_external_ip = net_util.get_internal_ip = lambda: None  # type: ignore[assignment]
    threading.Thread(target=_announce, args=(free, open_browser), daemon=True).start()
    flags = [f"--{name}={value}" for name, value in (OPTIONS | {"server.port": str(free)}).items()]
    flags += [f"--server.allowedHosts={host}" for host in (HOST, "localhost")]  # Against DNS rebinding.
    cli.main(
        ["run", str(Path(__file__).with_name("app.py")), *flags, "--", str(folder.resolve())], standalone_mode=False
    )


def _listening(port: int) -> bool:
    with suppress(OSError), socket.create_connection((HOST, port), timeout=0.2):
        return True
    return False


def _announce(port: int, open_browser: bool) -> None:
    while not _listening(port):
        time.sleep(0.05)
    print(f"The dashboard is at http://{HOST}:{port} (Ctrl-C stops it).", file=sys.stderr, flush=True)
    if open_browser:
        webbrowser.open(f"http://{HOST}:{port}")
    import classlens.dashboard.overview  # noqa: F401  Loaded while the browser starts, not after it asks.
