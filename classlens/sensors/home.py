"""Where this computer keeps what belongs to no lesson: its key, a node's spool, and refused logins."""

import os
from pathlib import Path


def home() -> Path:
    folder = Path(os.environ.get("CLASSLENS_HOME") or Path.home() / ".classlens")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder
