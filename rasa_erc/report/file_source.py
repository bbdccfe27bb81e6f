"""A report's turns, from a dialogue file that a model reads on the way."""

from collections.abc import Iterator
from pathlib import Path

from tqdm import tqdm

from rasa_erc.conversation import BOT, USER, Dialogue
from rasa_erc.corpora.fields import tidy
from rasa_erc.corpora.files import read_dialogues
from rasa_erc.errors import InputError
from rasa_erc.history.values import storable_text
from rasa_erc.inference.recognizer import Recognizer
from rasa_erc.report.content import Case, Message
from rasa_erc.report.source import REPLY_CHARACTERS, Line, feeling


class FileSource:
    def __init__(
        self, *, path: Path, recognizer: Recognizer, bot: str | None = None, conversation: str | None = None
    ) -> None:
        """`bot` names the speaker who replies. The whole file is checked before the model's slow work starts."""
        self.name = storable_text(path.name)
        self.mood = recognizer.manifest.mood
        self._recognizer = recognizer
        self._bot = None if bot is None else tidy(bot).casefold()
        self._dialogues = [found for found in read_dialogues(path) if conversation in (None, found.id)]
        self._messages: dict[str, list[Message]] = {}
        if not self._dialogues:
            raise InputError(f"{path}: no dialogue has the id {conversation!r}")
        speakers = dict.fromkeys(turn.speaker for dialogue in self._dialogues for turn in dialogue.turns)
        if self._bot is not None and self._bot not in map(str.casefold, speakers):
            raise InputError(f"{path}: no speaker is named {bot!r}. The first are: {', '.join([*speakers][:10])}")

    def conversations(self) -> Iterator[tuple[str, list[Line]]]:
        manifest = self._recognizer.manifest
        model, total = manifest.version, sum(len(dialogue.turns) for dialogue in self._dialogues)
        with tqdm(total=total, unit=" turns", delay=1, disable=None, leave=False) as progress:
            for dialogue in self._dialogues:
                repliers, lines = self._repliers(dialogue), []
                messages = self._messages[dialogue.id] = []
                for turn, reading in zip(dialogue.turns, self._recognizer.read(dialogue.turns), strict=True):
                    is_reply = turn.speaker in repliers
                    negativity = sum(reading.scores[label] for label in manifest.negative)
                    felt = feeling(reading, negativity)
                    messages.append(Message(speaker=turn.speaker, is_reply=is_reply, text=turn.text, feeling=felt))
                    lines.append(
                        Line(
                            assistant="",
                            session=0,
                            time=None,
                            speaker=BOT if is_reply else turn.speaker,
                            label=None if is_reply else reading.label,
                            distress=reading.distress,
                            negativity=negativity,
                            reply=turn.text[:REPLY_CHARACTERS] if is_reply else None,
                            model=model,
                        )
                    )
                    progress.update()
                yield dialogue.id, lines

    def messages(self, case: Case, start: int, stop: int) -> list[Message]:
        return self._messages[case.id][start:stop]

    def _repliers(self, dialogue: Dialogue) -> set[str]:
        """Whoever answers `user` is replying, be it an `assistant` or an `agent`. Among named people, nobody is."""
        speakers = {turn.speaker for turn in dialogue.turns}
        if self._bot is None and USER in speakers:
            return speakers - {USER}
        return {speaker for speaker in speakers if speaker.casefold() in (BOT, self._bot)}
