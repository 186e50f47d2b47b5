"""Standard input and output, taken over for a protocol."""

import os
from typing import BinaryIO


def claim_streams() -> tuple[BinaryIO, BinaryIO]:
    """From here on, what libraries and child processes print goes to standard error."""
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return incoming, outgoing
