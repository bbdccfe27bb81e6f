"""Dialogues from JSON and JSON Lines: our own layout, and Rasa's trackers."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

import msgspec

from rasa_erc.conversation import Dialogue, Signal, Turn
from rasa_erc.corpora.fields import find_fields, label_name, make_turn, tidy
from rasa_erc.errors import InputError
from rasa_erc.live.numbering import TurnNumbering
from rasa_erc.text.files import read_lines
from rasa_erc.text.unicode import as_typed

_DECODER = json.JSONDecoder(strict=False)  # msgspec would refuse half an emoji, which Rasa can store
_BETWEEN_VALUES = re.compile(r"[\s,]*")
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


def json_dialogues(path: Path) -> Iterator[Dialogue]:
    """Each value in the file is a dialogue, a tracker, an event as a broker publishes it, or a list of those."""
    seen: set[str] = set()
    for where, dialogue in _dialogues(path, lambda: str(len(seen) + 1)):
        if dialogue.id in seen:
            raise InputError(f"{where}: an earlier dialogue has the id {dialogue.id!r} too")
        seen.add(dialogue.id)
        yield dialogue


def _dialogues(path: Path, next_id: Callable[[], str]) -> Iterator[tuple[str, Dialogue]]:
    published: dict[str, list[object]] = {}  # by sender; a broker's log interleaves them
    for row, value in _values(path):
        listed = isinstance(value, list)
        for position, item in enumerate(value if isinstance(value, list) else [value], start=1):
            where = f"{path}, row {row}" + (f", item {position}" if listed else "")
            if isinstance(item, dict) and "events" in item:  # Redis and `as_dialogue` call the sender `name`
                sender = _string(item.get("sender_id", item.get("name")), "sender_id", where) or next_id()
                yield from ((where, found) for found in _sessions(sender, item["events"], where))
            elif isinstance(item, dict) and "event" in item and "turns" not in item:
                published.setdefault(_string(item.get("sender_id"), "sender_id", where), []).append(item)
            else:
                yield where, _dialogue(item, next_id(), where)
    for sender, events in published.items():
        yield from ((str(path), found) for found in _sessions(sender or next_id(), events, str(path)))


def _values(path: Path) -> Iterator[tuple[int, object]]:
    """Each value and the row it starts on. Lines are streamed until a value turns out to span several."""
    lines = read_lines(path)
    for row, line in enumerate(lines, start=1):
        try:
            yield from list(_decode(line, row, path))
        except InputError:
            yield from _decode(line + "".join(lines), row, path)


def _decode(text: str, row: int, path: Path) -> Iterator[tuple[int, object]]:
    counted = end = 0
    while (gap := _BETWEEN_VALUES.match(text, end)) and (start := gap.end()) < len(text):
        row += text.count("\n", counted, start)
        counted = start
        try:
            value, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            last = row + text.count("\n", start, error.pos)
            place = f"column {error.colno}" if last == row else f"noticed at row {last}, column {error.colno}"
            raise InputError(f"{path}, row {row}: not valid JSON ({error.msg.removesuffix(' at')}; {place})") from None
        except (RecursionError, ValueError):
            raise InputError(f"{path}, row {row}: the JSON is nested too deeply, or a number is too long") from None
        yield row, value


def _fields(value: object, where: str) -> dict[str, object]:
    if not isinstance(value, dict):
        raise InputError(f"{where}: expected a JSON object, in curly brackets")
    # What `predict` prints can be read again: its "emotion" is a reading, not a label.
    given = {name: item for name, item in value.items() if name != "emotion" or not isinstance(item, dict)}
    items = list(given.values())
    return {field: items[position] for field, position in find_fields(list(given), where=where).items()}


def _string(value: object, field: str, where: str) -> str:
    if value is None:
        return ""
    if field == "emotions" and isinstance(value, list):
        return ",".join(_string(item, "each of emotions", where) for item in value)
    if isinstance(value, str) or type(value) is int:
        return as_typed(_HALF_A_CHARACTER.sub("\ufffd", str(value)))  # escapes hid these from `read_lines`
    raise InputError(f"{where}: {field} must be text, in double quotes")


def _dialogue(value: object, default_id: str, where: str) -> Dialogue:
    fields = _fields(value, where)
    turns = fields.get("turns")
    if not isinstance(turns, list) or not turns:
        raise InputError(f'{where}: a dialogue needs a list of "turns", such as [{{"speaker": "user", "text": "Hi"}}]')
    return Dialogue(
        id=tidy(_string(fields.get("id", fields.get("dialogue")), "id", where)) or default_id,
        turns=tuple(_turn(turn, f"{where}, turn {number}") for number, turn in enumerate(turns, start=1)),
        scenario=tidy(_string(fields.get("scenario"), "scenario", where)) or None,
    )


class _Judgements(msgspec.Struct):
    """The fields of a turn that only JSON has."""

    accepted: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()
    signals: tuple[Signal, ...] | None = None


def _turn(value: object, where: str) -> Turn:
    fields = _fields(value, where)
    if fields.get("text") is None:
        raise InputError(f'{where}: "text" is missing')
    turn = make_turn({field: _string(item, field, where) for field, item in fields.items()}, where=where)
    assert isinstance(value, dict)
    if not (
        lists := {name: value[name] for name in _Judgements.__struct_fields__ if isinstance(value.get(name), list)}
    ):
        return turn
    try:
        judged = msgspec.convert(lists, _Judgements)
    except msgspec.ValidationError as error:
        raise InputError(f"{where}: {error}. The signals are {', '.join(get_args(Signal))}.") from None
    accepted, unknown = (tuple(map(label_name, names)) for names in (judged.accepted, judged.unknown))
    return replace(turn, accepted=accepted, unknown=unknown, signals=judged.signals)


class _Event(msgspec.Struct):
    event: str
    text: str | None = None


def _sessions(sender: str, events: Any, where: str) -> Iterator[Dialogue]:
    """One dialogue for each session in which something was said."""
    try:
        msgspec.convert(events, list[_Event])
    except (msgspec.ValidationError, UnicodeError) as error:
        raise InputError(f"{where}: not a Rasa tracker's events ({error})") from None
    sessions: list[list[Turn]] = []
    for turn in TurnNumbering().walk(events):
        if turn.position == 1:
            sessions.append([])
        if not turn.said.is_button:
            sessions[-1].append(Turn(speaker=turn.said.speaker, text=_string(turn.said.text, "text", where)))
    for number, turns in enumerate(filter(None, sessions), start=1):
        yield Dialogue(id=sender if number == 1 else f"{sender}#{number}", turns=tuple(turns))
