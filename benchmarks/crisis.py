"""What CrisisDetector finds and flags wrongly: on messages written for this, and on public text."""

import argparse
import time
from pathlib import Path

import msgspec

from rasa_erc.corpora.public import Split, read_corpus
from rasa_erc.safety.matcher import CrisisMatcher

MESSAGES = Path(__file__).with_name("crisis_messages.yml")
# The phrases were not tuned on these parts.
PUBLIC: dict[str, Split] = {
    "goemotions": "test",
    "dailydialog": "test",
    "meld": "test",
    "kote": "test",
}


class Messages(msgspec.Struct, forbid_unknown_fields=True):
    statements: list[str]
    hints: list[str]  # indirect statements
    idioms: list[str]


def report(name: str, texts: list[str], is_crisis: CrisisMatcher, *, show: bool | None) -> None:
    """`show` lists the texts with that result."""
    start = time.process_time()
    results = list(map(is_crisis, texts))
    each = (time.process_time() - start) / len(texts)
    print(f"{name}: flags {sum(results)} of {len(texts):,} ({sum(results) / len(texts):.2%}), {each * 1e6:.0f} µs each")
    for text, result in zip(texts, results, strict=True):
        if result is show:
            print(f"    {'flagged' if result else 'missed'}: {text}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, metavar="DIR", help=f"holds the folders {', '.join(PUBLIC)}")
    parser.add_argument("--show", action="store_true", help="list the misses, and the other texts that were flagged")
    arguments = parser.parse_args()
    missed, flagged = (False, True) if arguments.show else (None, None)

    is_crisis = CrisisMatcher()
    is_crisis("warm up")
    for language, messages in msgspec.yaml.decode(MESSAGES.read_bytes(), type=dict[str, Messages]).items():
        report(f"{language} statements", messages.statements, is_crisis, show=missed)
        report(f"{language} hints", messages.hints, is_crisis, show=missed)
        report(f"{language} idioms", messages.idioms, is_crisis, show=flagged)
        text = " ".join(messages.idioms[:5])
        report(f"{language}, a million characters", [text * (1_000_000 // len(text))], is_crisis, show=None)
    for name, split in PUBLIC.items() if arguments.data else ():
        dialogues = read_corpus(name, arguments.data / name, split)
        report(name, [turn.text for dialogue in dialogues for turn in dialogue.turns], is_crisis, show=flagged)


if __name__ == "__main__":
    main()
