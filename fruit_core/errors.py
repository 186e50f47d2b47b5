"""The error that reaches users as a message, never as a traceback."""


class FruitError(Exception):
    """Something could not be read, loaded or checked. The message names the cause."""
