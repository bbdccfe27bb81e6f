"""Prints a dialogue's readings as they come, so that a long chat is never held in memory."""

import shutil
import sys
from collections.abc import Iterable
from tempfile import SpooledTemporaryFile

import msgspec
from rich.cells import set_cell_size
from rich.console import Console
from rich.text import Text

from rasa_erc.inference.shares import DialogueShares, ReadTurn, Shares

COLOURS = {
    "anger": "red",
    "disgust": "green",
    "fear": "magenta",
    "joy": "yellow",
    "sadness": "blue",
    "surprise": "cyan",
}
COLUMNS = {"speaker": 10, "emotion": 13, "intrinsic": 22, "distress": 8, "trend": 9}
MIN_SHOWN_SHARE = 0.05
# A message must not move the cursor or recolour the terminal.
CONTROLS = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)], " ")


def print_jsonl(name: str, turns: Iterable[ReadTurn]) -> None:
    """One line of a dialogue file, with a reading on each turn and the shares at the end."""
    output, encode, shares = sys.stdout.buffer, msgspec.json.encode, DialogueShares()
    with SpooledTemporaryFile(max_size=2**20) as exchanges:
        for item in shares.follow(turns):
            if isinstance(item, Shares):
                exchanges.write(b"," * bool(exchanges.tell()) + encode(item.largest_first()))
                continue
            given = {key: value for key, value in msgspec.to_builtins(item.turn).items() if value or key == "text"}
            output.write(b"," if shares.whole.turns > 1 else b'{"id":%b,"turns":[' % encode(name))
            output.write(encode({**given, "emotion": item.reading}))
        speakers = {speaker: found.largest_first() for speaker, found in shares.speakers.items()}
        output.write(
            b'],"shares":{"dialogue":%b,"speakers":%b,"exchanges":['
            % (encode(shares.whole.largest_first()), encode(speakers))
        )
        exchanges.seek(0)
        shutil.copyfileobj(exchanges, output)
    output.write(b"]}}\n")


def print_table(name: str, turns: Iterable[ReadTurn]) -> None:
    console, shares = Console(soft_wrap=True), DialogueShares()
    for item in shares.follow(turns):
        if isinstance(item, Shares):
            if item.turns > 1:
                console.print(_shares_line("  exchange", item), style="dim")
            continue
        if shares.whole.turns == 1:
            console.print(Text(f"Dialogue {name}".translate(CONTROLS)), _row(*COLUMNS, "text"), sep="\n", style="bold")
        turn, reading = item
        emotion = f"{reading.label} {reading.confidence:.0%}"
        row = _row(turn.speaker, emotion, ", ".join(reading.intrinsic), reading.distress, reading.trend, turn.text)
        row.stylize(COLOURS.get(reading.label, ""), COLUMNS["speaker"], COLUMNS["speaker"] + COLUMNS["emotion"])
        console.print(row)
    if shares.whole.turns > 1:
        console.print("Emotion shares", style="bold")
        for speaker, found in (*shares.speakers.items(), ("everyone", shares.whole)):
            console.print(_shares_line(speaker, found))
    console.print()


def _row(*cells: str) -> Text:
    *fitted, text = (cell.translate(CONTROLS) for cell in cells)
    return Text(" ".join([*map(set_cell_size, fitted, COLUMNS.values()), text]))


def _shares_line(title: str, shares: Shares) -> Text:
    parts = [f"{label} {share:.0%}" for label, share in shares.largest_first().items() if share >= MIN_SHOWN_SHARE]
    return Text(f"{title}: {', '.join(parts)}".translate(CONTROLS))
