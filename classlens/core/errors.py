"""The one exception that means "your input", as opposed to "our bug"."""


class InputError(Exception):
    """Something the user can put right. The message gives the cause, then the remedy."""
