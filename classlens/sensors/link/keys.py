"""This computer's CURVE key pair. Keys are written in hexadecimal, which survives any shell and any TOML."""

import os
import secrets
from pathlib import Path

import zmq
from zmq.utils import z85

from classlens.core.errors import InputError
from classlens.sensors.link.messages import MAX_MESSAGE_BYTES


def own_keys(home: Path) -> tuple[str, str]:
    """The public and the secret key, made on first use."""
    path = home / "secret.key"
    if not path.exists():
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
            file.write(secrets.token_hex(32))
    try:
        secret = path.read_text("ascii").strip()
        return z85.decode(zmq.curve_public(to_z85(secret))).hex(), secret
    except (ValueError, zmq.ZMQError):
        raise InputError(f"{path} is damaged. Delete it, run `classlens key`, and hand out the new key.") from None


def to_z85(key: str) -> bytes:
    raw = bytes.fromhex(key)
    if len(raw) != 32:
        raise ValueError("a key has 32 bytes")
    return z85.encode(raw)


def secured(context: zmq.Context, kind: int, home: Path) -> zmq.Socket:
    """A socket with our keys, which neither hangs on exit nor misses a dead peer."""
    socket = context.socket(kind)
    socket.curve_publickey, socket.curve_secretkey = map(to_z85, own_keys(home))
    socket.linger, socket.maxmsgsize = 200, MAX_MESSAGE_BYTES
    socket.heartbeat_ivl, socket.heartbeat_timeout = 1000, 5000
    return socket
