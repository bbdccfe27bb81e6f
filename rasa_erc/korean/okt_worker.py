"""The process that holds Okt's JVM; `okt.py` starts it. It ends when its input does.

Each line in is runs of Hangul syllables with tabs between them; each line out has spaces between their morphemes.
"""

import os
import signal
import sys
from collections.abc import Callable, Iterator

# Okt's time grows faster than the square of a run's length. Few real words are longer than this.
WINDOW = 12
_OVERLAP = 3


def split_run(run: str, morphs: Callable[[str], list[str]]) -> Iterator[str]:
    """Okt's morphemes, a window at a time."""
    start = 0
    while start < len(run):
        window = run[start : start + WINDOW]
        morphemes = morphs(window)
        if "".join(morphemes) != window:  # offsets depend on this
            morphemes = [window]
        if start + WINDOW < len(run):
            # The window's edge misleads Okt about the last syllables, so the next window starts with them.
            held = 0
            while held < _OVERLAP and held + len(morphemes[-1]) <= WINDOW // 2:
                held += len(morphemes.pop())
        yield from morphemes
        start += sum(map(len, morphemes))


def main() -> None:
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8", buffering=1)
    os.dup2(2, 1)  # whatever Java prints must not pass for an answer
    try:
        from konlpy.tag import Okt

        okt = Okt()
        okt.morphs("사전을 미리 읽습니다")  # loads the dictionaries now, not at the first message
    except Exception as error:
        print(" ".join(f"{type(error).__name__}: {error}".split()), file=answers)
        return
    # A service manager signals every process at once, and the bot still has messages to finish.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    print(file=answers)
    for line in sys.stdin.buffer:
        print("\t".join(" ".join(split_run(run, okt.morphs)) for run in line.decode().split()), file=answers)


if __name__ == "__main__":
    try:
        main()
    finally:
        os._exit(0)  # there is nothing to save, and no need to wait for the JVM's threads
