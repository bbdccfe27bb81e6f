"""The pipeline component that flags explicit statements of suicide or self-harm."""

from functools import partial
from pathlib import Path
from typing import Any, Optional

import msgspec
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.shared.core.events import UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import InvalidConfigException
from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_erc.errors import ErcError
from rasa_erc.inference.manifest import checksum
from rasa_erc.live.slots import CRISIS
from rasa_erc.plugin.checks import training as checks
from rasa_erc.plugin.component import StoredComponent
from rasa_erc.plugin.options import is_cached_run, parse_options
from rasa_erc.plugin.tracker_hook import after_user_message, set_slots
from rasa_erc.plugin.turns import is_readable
from rasa_erc.safety.matcher import CrisisMatcher, Phrases, read_phrases

checks.run_before_training()

PHRASES_FILE = "phrases.json"


class CrisisOptions(msgspec.Struct, frozen=True, kw_only=True):
    phrases: str | None = None  # a text file of phrases to add to the built-in ones


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class CrisisDetector(StoredComponent):
    """Sets `parse_data["crisis"]` and the slot `crisis`, which speak for one message only."""

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str | None:
        """Without this, `rasa train` would keep the old phrases of a file that has changed."""
        if is_cached_run(config):
            return None
        return checksum(_encoded_phrases(config))

    def train(self, training_data: TrainingData) -> Resource:
        """Copy the bot's own phrases into the Rasa model, which then needs the file no more."""
        with self._storage.write_to(self._resource) as folder:
            (folder / PHRASES_FILE).write_bytes(_encoded_phrases(self._config))
        return self._resource

    def _restore(self, folder: Path) -> None:
        self._is_crisis = CrisisMatcher(extra=msgspec.json.decode((folder / PHRASES_FILE).read_bytes(), type=Phrases))

    # Rasa's check of the graph understands `Optional`, but not `|`.
    def process(self, messages: list[Message], tracker: Optional[DialogueStateTracker] = None) -> list[Message]:  # noqa: UP045
        for message in messages:
            crisis = is_readable(message.get(TEXT)) and self._is_crisis(message.get(TEXT))
            message.set(CRISIS, crisis, add_to_output=True)
            if tracker is not None and tracker.events:
                after_user_message(tracker, message.get("message_id"), partial(_record, tracker, crisis))
        return messages


def _record(tracker: DialogueStateTracker, crisis: bool, message: UserUttered) -> None:
    message.parse_data[CRISIS] = crisis  # Rasa drops it from any text that starts like a button's payload
    set_slots(tracker, {CRISIS: crisis})


def _encoded_phrases(config: dict[str, Any]) -> bytes:
    path = parse_options(config, CrisisOptions, "CrisisDetector").phrases
    try:
        return msgspec.json.encode(Phrases() if path is None else read_phrases(Path(path)))
    except ErcError as error:
        raise InvalidConfigException(f"CrisisDetector: {error}") from error
