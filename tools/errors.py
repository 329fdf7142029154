"""How a command reports a fault without a traceback."""


class CommandError(Exception):
    """A fault that the user can put right. Its message is all that is printed."""
