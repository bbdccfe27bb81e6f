"""Makes `kill` and a closed terminal end a program as Ctrl-C does."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextmanager
def unwinding_on_stop() -> Iterator[None]:
    """Unwind the stack on a signal to stop, which leaves no partial file, stray server or unwritten history."""
    taken = [number for number in _STOP_SIGNALS if signal.getsignal(number) == signal.SIG_DFL]  # not under `nohup`
    for number in taken:
        signal.signal(number, lambda received, _: sys.exit(128 + received))
    try:
        yield
    finally:
        for number in taken:
            signal.signal(number, signal.SIG_DFL)
