"""The exceptions that mean "your input", as opposed to "our bug"."""


class InputError(Exception):
    """Something the user can put right. The message gives the cause, then the remedy."""


class DeviceError(InputError):
    """A sensor or camera is not working just now. The message never holds a password."""


class Busy(InputError):
    """Another run holds the lesson."""
