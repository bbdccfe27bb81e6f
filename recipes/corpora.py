"""Readers for the public corpora that only the bundled model uses, as their makers ship them."""

import json
import re
import tarfile
import zipfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from rasa_erc.conversation import BOT, USER, Dialogue, Turn
from rasa_erc.corpora.public import read_corpus
from rasa_erc.corpora.public.comments import read_goemotions
from rasa_erc.corpora.public.layout import expecting, find_file, named_rows
from rasa_erc.corpora.sheets import delimited_rows
from rasa_erc.text.files import read_lines

_BRIGHTER_EMOTIONS = ("anger", "fear", "joy", "sadness", "surprise")

_XED_TEXT_COLUMNS = {"en-annotated.tsv": 0, "neu_en.txt": 1}
# In order. One of XED's files has spaces around every sign, and both have the marks of subtitles.
_XED_SPACING = (
    (re.compile(r"[♪*]"), ""),
    (re.compile(r"(?<=\w) - (?=\w)"), "-"),
    (re.compile(r"(?<!\S)-+(?!\S)"), ""),  # the speaker changes
    (re.compile(r"\.\.\.(?:\s+\.\.\.)+"), "..."),  # the subtitle changes
    (re.compile(r"(?<=in) '(?!\w)"), "'"),  # goin '
    (re.compile(r"\s+(?=[.,:;!?%)])|(?<=[$(])\s+|^[\s.,]+|\s+$"), ""),
    (re.compile(r"\s+"), " "),
)


def read_3i4k(folder: Path) -> Iterator[Dialogue]:
    """Spoken-style Korean lines. Their labels are speech acts, so they are left out."""
    return _messages(line.partition("\t")[2] for line in read_lines(find_file(folder, "fci.txt")))


def read_brighter(folder: Path) -> Iterator[Dialogue]:
    """BRIGHTER's English training split. Of the intensities 0 to 3, 1 is too faint to call present or absent."""
    for where, row in named_rows(find_file(folder, "track_b/train/eng.csv")):
        with expecting(where, f"the columns id and text, and a number each for {', '.join(_BRIGHTER_EMOTIONS)}"):
            name, text, levels = row["id"], row["text"], {emotion: int(row[emotion]) for emotion in _BRIGHTER_EMOTIONS}
        clear = tuple(emotion for emotion, level in levels.items() if level > 1)
        faint = tuple(emotion for emotion, level in levels.items() if level == 1)
        turn = Turn(USER, text, label=None if clear or faint else "neutral", emotions=clear, unknown=faint)
        yield Dialogue(name, (turn,))


def read_chatbot_data(folder: Path) -> Iterator[Dialogue]:
    """Korean pairs of a message and a counselling answer. Its labels are topics, so they are left out."""
    for number, (where, row) in enumerate(named_rows(find_file(folder, "ChatbotData.csv"))):
        with expecting(where, "the columns Q and A"):
            yield Dialogue(str(number), (Turn(USER, row["Q"]), Turn(BOT, row["A"])))


def read_clinc(folder: Path) -> Iterator[Dialogue]:
    """English errands, of all splits."""
    path = find_file(folder, "data_full.json")
    with expecting(path, "a list of [text, intent] for each split"):
        yield from _messages(text for rows in json.loads(path.read_bytes()).values() for text, _ in rows)


def read_convabuse(folder: Path) -> Iterator[Dialogue]:
    """Excerpts of up to four turns between a person and a bot. Those of one conversation share a scenario."""
    columns = {"prev_agent": BOT, "prev_user": USER, "agent": BOT, "user": USER}
    for split in ("train", "valid", "test"):
        for number, (where, row) in enumerate(named_rows(find_file(folder, f"ConvAbuseEMNLP{split}.csv"))):
            with expecting(where, f"the columns conv_id, {', '.join(columns)}"):
                said = [(speaker, row[column]) for column, speaker in columns.items() if row[column] != "_"]
                yield from _dialogue(f"{split}-{number}", said, scenario=row["conv_id"])


def read_curse_comments(folder: Path) -> Iterator[Dialogue]:
    """Messy Korean comments."""
    return _messages(line.rpartition("|")[0] for line in read_lines(find_file(folder, "dataset.txt")))


def read_dbdc3(folder: Path) -> Iterator[Dialogue]:
    """English chats with bots that often break down."""
    path = find_file(folder, "DBDC3.zip")
    with expecting(path, "the chats of dbdc3_revised/en"), zipfile.ZipFile(path) as archive:
        for name in sorted(archive.namelist()):
            if "dbdc3_revised/en/" in name and name.endswith(".json"):
                chat = json.loads(archive.read(name))
                said = [(USER if turn["speaker"] == "U" else BOT, turn["utterance"]) for turn in chat["turns"]]
                yield from _dialogue(chat["dialogue-id"], said)


def read_goemotions_korean(folder: Path) -> Iterator[Dialogue]:
    """GoEmotions' training split, machine-translated. The translation left its quoting unreadable as such."""
    return read_goemotions(folder, "train", quoted=False)


def read_hint3(folder: Path) -> Iterator[Dialogue]:
    """Queries to three live support bots."""
    files = (find_file(folder, f"{bot}_test.csv") for bot in ("curekart", "powerplay11", "sofmattress"))
    with expecting(folder, "the column sentence"):
        yield from _messages(row["sentence"] for path in files for _, row in named_rows(path))


def read_nsmc(folder: Path) -> Iterator[Dialogue]:
    """Korean film reviews, from the makers' `raw` folder."""
    with expecting(folder, "lists of reviews, each with review and review_id"):
        for reviews in _json_files(folder, "raw"):
            for review in reviews:
                yield from _dialogue(review["review_id"], [(USER, review["review"])])


def read_star(folder: Path) -> Iterator[Dialogue]:
    """Task dialogues in which one person plays the user and another the assistant."""
    speakers = {"User": USER, "Wizard": BOT}
    with expecting(folder, "dialogues with DialogueID and Events"):
        for chat in _json_files(folder, "dialogues"):
            spoken = (event for event in chat["Events"] if event["Action"] in ("utter", "pick_suggestion"))
            said = [(speakers[event["Agent"]], event["Text"]) for event in spoken if event["Agent"] in speakers]
            yield from _dialogue(str(chat["DialogueID"]), said)


def read_topical_chat(folder: Path) -> Iterator[Dialogue]:
    """Small talk between two people, of whom the first stands for the user."""
    path = find_file(folder, "valid_freq.json")
    with expecting(path, "conversations with a list of messages in content"):
        for name, chat in json.loads(path.read_bytes()).items():
            said = [(USER if turn["agent"] == "agent_1" else BOT, turn["message"]) for turn in chat["content"]]
            yield from _dialogue(name, said)


def read_worry(folder: Path) -> Iterator[Dialogue]:
    """Long first-person texts. Their licence allows measuring, but no shipped weights."""
    with expecting(folder, "the column text_long"):
        yield from _messages(row["text_long"] for _, row in named_rows(find_file(folder, "rwwd_full.csv")))


def read_xed(folder: Path) -> Iterator[Dialogue]:
    """English subtitle lines, without their labels: the neutral ones have lost their commas, which gives them away.

    Lines with [PERSON] in place of a name, or with no word, are left out, as nobody types those.
    """
    for name, column in _XED_TEXT_COLUMNS.items():
        path = find_file(folder, name)
        for number, (where, cells) in enumerate(delimited_rows(path, "\t", quoted=False), start=1):
            with expecting(where, "a subtitle and its labels, with a tab between them"):
                text = cells[column]
            for pattern, replacement in _XED_SPACING:
                text = pattern.sub(replacement, text)
            if "[" not in text and any(map(str.isalpha, text)):
                yield Dialogue(f"{path.stem}-{number}", (Turn(USER, text),))


def _dialogue(name: str, said: Iterable[tuple[str, str]], scenario: str | None = None) -> Iterator[Dialogue]:
    """The dialogue, unless nothing was said in it."""
    if turns := tuple(Turn(speaker, text.strip()) for speaker, text in said if text.strip()):
        yield Dialogue(name, turns, scenario)


def _messages(texts: Iterable[str]) -> Iterator[Dialogue]:
    for number, text in enumerate(texts):
        yield from _dialogue(str(number), [(USER, text)])


def _json_files(folder: Path, name: str) -> Iterator[Any]:
    """What each JSON file holds in the subfolder `name`, or in a tar archive of it, by the files' names."""
    path = find_file(folder, f"{name}.tar.gz", name)
    if path.is_dir():
        files = {file.name: file.read_bytes() for file in path.glob("*.json")}
    else:
        with tarfile.open(path) as archive:
            files = {member.name: file.read() for member in archive if (file := archive.extractfile(member))}
    return (json.loads(files[name]) for name in sorted(files))


# By the name of the corpus's folder.
READERS: dict[str, Callable[[Path], Iterable[Dialogue]]] = {
    "3i4k": read_3i4k,
    "brighter": read_brighter,
    "chatbot-data": read_chatbot_data,
    "clinc": read_clinc,
    "convabuse": read_convabuse,
    "curse-comments": read_curse_comments,
    "dbdc3": read_dbdc3,
    "goemotions": lambda folder: read_corpus("goemotions", folder, "train"),
    "goemotions-ko": read_goemotions_korean,
    "hint3": read_hint3,
    "kote": lambda folder: read_corpus("kote", folder, "validation"),
    "nsmc": read_nsmc,
    "star": read_star,
    "topical-chat": read_topical_chat,
    "worry": read_worry,
    "xed": read_xed,
}
