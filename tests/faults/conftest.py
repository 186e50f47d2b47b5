import os
import resource
import signal
import sys
import tempfile
import traceback

import pytest

WRITES = {"write", "flush", "fsync", "replace", "rename", "mkdir", "chmod", "unlink", "commit"}
WRITERS = ("posix", "BufferedWriter", "IndexWriter")


@pytest.fixture
def in_child():
    """Runs a function in a forked process, and gives its status and all that it printed.

    `die_at` sends SIGKILL just before the child's nth change to a file, so that a test can try
    every moment that matters, where a timer would hit few and never the same.
    """

    def in_child(function, *, die_at=0, file_bytes=None, memory=None):
        reader, writer = os.pipe()
        if pid := os.fork():
            os.close(writer)
            with os.fdopen(reader) as pipe:
                said = pipe.read()
            return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), said
        status = 99
        try:
            os.dup2(writer, 2)
            sys.stdout = sys.stderr = os.fdopen(writer, "w")
            if file_bytes is not None:
                resource.setrlimit(resource.RLIMIT_FSIZE, (file_bytes, file_bytes))
            if memory:
                with open("/proc/self/statm") as sizes:  # noqa: PTH123
                    used = int(sizes.read().split()[0]) * resource.getpagesize()
                resource.setrlimit(resource.RLIMIT_AS, (used + memory, used + memory))
            if die_at:
                sys.setprofile(_killer(die_at))
            status = function() or 0
        except BaseException:
            traceback.print_exc()
        finally:
            sys.setprofile(None)
            sys.stderr.flush()
            os._exit(status)

    tempfile.gettempdir()  # It finds its folder by writing there, which a full disk would stop.
    return in_child


def _killer(left):
    def watch(_, event, called):
        nonlocal left
        if event == "c_call" and called.__name__ in WRITES:
            owner = getattr(called.__self__, "__name__", type(called.__self__).__name__)
            left -= owner in WRITERS and called.__self__ is not sys.stdout.buffer
            if not left:
                os.kill(os.getpid(), signal.SIGKILL)

    return watch


@pytest.fixture
def check_here(run_check):
    """`fruit-lsp --check` for a child. No model runs there, so check the same pages first."""
    from fruit_lsp.main import main

    return lambda *arguments: lambda: main(["--check", *arguments])
