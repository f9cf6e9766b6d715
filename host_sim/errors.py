"""The one error that the command line reports without a traceback."""


class UserError(Exception):
    """Bad input, or a fault that the user can mend. The message is one line naming the cause."""
