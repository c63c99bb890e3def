"""Where this computer keeps what belongs to no lesson: keys, face models, a node's spool, and refused logins."""

import os
import secrets
from pathlib import Path

from filelock import FileLock

from classlens.core.paths import atomic


def home() -> Path:
    folder = Path(os.environ.get("CLASSLENS_HOME") or Path.home() / ".classlens")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def pseudonym_key() -> bytes:
    """Made once. Whoever has it, and the student_ids, can tell who is behind a pseudonym."""
    path = home() / "pseudonyms.key"
    with FileLock(home() / "pseudonyms.lock"):
        if not path.exists():
            with atomic(path) as file:
                file.write(secrets.token_hex(32).encode())
    return path.read_bytes().strip()
