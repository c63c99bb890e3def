"""A camera's passwords, and the rule that a refused one is never sent again.

Five wrong logins shut this computer out of a Hikvision camera for half an hour, and its stream and its steering are
assumed to share the count.
"""

import hashlib
import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from classlens.core.errors import DeviceError, InputError
from classlens.core.room import NetworkCamera, Ptz

REFUSED = "refused"


class Refused(DeviceError):
    """The camera did not accept the login."""


@dataclass(frozen=True)
class Account:
    user: str
    variable: str | None
    password: str = field(repr=False)


class Logins:
    """Shared by everything that talks to one camera."""

    def __init__(self, camera: NetworkCamera, home: Path) -> None:
        self.stream = self.control = _account(camera.name, camera.user, camera.password_env)
        address = camera.stream
        if isinstance(camera, Ptz):
            variable, address = camera.control_password_env or camera.password_env, camera.address
            self.control = _account(camera.name, camera.control_user or camera.user, variable)
        # Refusals outlast the process, or a few runs of `check` would do what one run must not. Only a slow, salted
        # hash is kept, as the name of an empty file.
        self._marks = {
            account: home / REFUSED / _digest(account, f"{home.resolve()} {address}")
            for account in {self.stream, self.control}
            if account.variable
        }
        self._one_at_a_time = threading.Lock()
        self._accepted: set[Account] = set()
        self._refusal = next((_advice(a, "was refused earlier") for a, m in self._marks.items() if m.exists()), "")

    @contextmanager
    def attempt(self, account: Account) -> Iterator[None]:
        """Around every request. Until an account has been accepted, only one request at a time may try it."""
        with ExitStack() as held:
            if account not in self._accepted:
                held.enter_context(self._one_at_a_time)
            if self._refusal:
                raise Refused(self._refusal)
            try:
                yield
            except Refused as error:
                self._refusal = _advice(account, f"was refused{error}")
                if mark := self._marks.get(account):
                    mark.parent.mkdir(exist_ok=True)
                    mark.touch()
                raise Refused(self._refusal) from None
            self._accepted.add(account)


def forget_refusals(home: Path) -> None:
    shutil.rmtree(home / REFUSED, ignore_errors=True)


def _account(camera: str, user: str, variable: str | None) -> Account:
    password = os.environ.get(variable, "") if variable else ""
    if variable and not (password and password.isprintable()):
        raise InputError(f'The password of "{camera}" is not in the environment. Set the variable {variable} to it.')
    return Account(user, variable, password)


def _digest(account: Account, salt: str) -> str:
    return hashlib.scrypt(
        account.password.encode(), salt=os.fsencode(f"{salt} {account.user}"), n=2**14, r=8, p=1
    ).hex()[:32]


def _advice(account: Account, what: str) -> str:
    if not account.variable:
        return "It asks for a password. Set user and password_env in the room file."
    return (
        f'The login as "{account.user}" {what}, and is not tried again. Correct {account.variable}; or, if the camera '
        "was at fault, run `classlens check --retry-logins`."
    )
