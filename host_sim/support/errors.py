"""The one error that the command line reports without a traceback."""

_LONGEST_QUOTE = 40


class UserError(Exception):
    """Bad input, or a fault that the user can mend. The message is one line naming the cause."""


def quote(token: str) -> str:
    """Return a user's word for a message, cut short if it is long."""
    return repr(token[:_LONGEST_QUOTE] + "..." * (len(token) > _LONGEST_QUOTE))
