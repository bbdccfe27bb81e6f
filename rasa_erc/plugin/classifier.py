"""The pipeline component that reads each message in context and fills the emotion slots."""

import logging
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Optional

import msgspec
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from rasa.shared.utils.cli import print_info

from rasa_erc.association import Preset
from rasa_erc.conversation import USER, Reading
from rasa_erc.history.recorder import Recorder, check_option
from rasa_erc.history.row_maker import RowMaker
from rasa_erc.inference.recognizer import Recognizer
from rasa_erc.live import slots
from rasa_erc.live.events import MODEL_KEY, READING_KEY, TurnEvent
from rasa_erc.live.failures import logging_failure
from rasa_erc.live.follower import Follower, read_safely
from rasa_erc.nn.settings import Positive, Share
from rasa_erc.options import parse_options
from rasa_erc.plugin.component import SlotFiller, StoredComponent, as_config_error, is_cached_run
from rasa_erc.plugin.model_options import ModelOptions
from rasa_erc.plugin.trackers import event_log

logger = logging.getLogger(__name__)


_NAME = "EmotionClassifier"


class ClassifierOptions(ModelOptions, frozen=True, kw_only=True):
    min_confidence: Share | None = None  # under it the `emotion` slot says neutral; the model's own by default
    threads: Positive = 1
    association: Preset = "fitted"  # how much `emotions` borrows from earlier turns
    history: bool | str = True  # or a URL without a password; RASA_ERC_DATABASE_URL comes first
    history_text: bool = True  # false stores the readings alone
    history_days: Annotated[int, msgspec.Meta(gt=0, le=36_500)] | None = None  # older turns are erased


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class EmotionClassifier(StoredComponent, SlotFiller):
    """Puts a reading in `parse_data["emotion"]`, and in the slots before the policies act."""

    def __init__(self, *, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        super().__init__(config=config, storage=storage, resource=resource)
        self._options = _parse(config)

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str | None:
        """Without this, `rasa train` would keep the old copy of a model or a file that has changed."""
        if is_cached_run(config):
            return None
        with as_config_error(_NAME):
            return _parse(config).fingerprint()

    def train(self, training_data: TrainingData) -> Resource:
        """Put the emotion model into the Rasa model, which then needs nothing else."""
        with self._storage.write_to(self._resource) as folder, as_config_error(_NAME):
            if report := self._options.write_model(folder):
                print_info(f"EmotionClassifier: {report}")
        return self._resource

    def _restore(self, folder: Path) -> None:
        with as_config_error(_NAME):
            self._serve(Recognizer.load(folder, threads=self._options.threads, association=self._options.association))

    def _serve(self, recognizer: Recognizer) -> None:
        self._recognizer = recognizer
        self._version = recognizer.manifest.version
        options, listeners = self._options, []
        if options.history is not False:
            rows = RowMaker(recognizer=recognizer, keep_text=options.history_text)
            url = None if options.history is True else options.history
            listeners.append(Recorder(rows=rows, url=url, days=options.history_days))
        self._follower = Follower(recognizer=recognizer, listeners=listeners)

    # Rasa's check of the graph understands `Optional`, but not `|`.
    def process(self, messages: list[Message], tracker: Optional[DialogueStateTracker] = None) -> list[Message]:  # noqa: UP045
        """Read each message now, so that the components after this one have its reading."""
        for message in messages:
            with logging_failure(logger, "Could not follow a conversation"):  # or the user would get no answer
                for key, value in self._parse_data(self._read(message, tracker)).items():
                    message.set(key, value, add_to_output=True)
        return messages

    def _read(self, message: Message, tracker: DialogueStateTracker | None) -> Reading | None:
        if not (text := (message.get(TEXT) or "").strip()):
            return None
        if tracker is None or not tracker.events:  # `/model/parse` and `rasa test`: no state, no history
            return read_safely(self._recognizer.conversation(), USER, text)
        if text.startswith("/"):  # only the end of the pipeline tells whether it is a button; `slot_values` reads it
            return None
        return self._follower.read_ahead(event_log(tracker), message.get(TEXT), message.get("message_id"))

    def slot_values(self, tracker: DialogueStateTracker, turn: TurnEvent | None) -> Mapping[str, Any]:
        reading = None
        with logging_failure(logger, "Could not follow a conversation"):  # the slots are then cleared
            state = self._follower.catch_up(event_log(tracker), live=True)
            if turn and not turn.is_button:
                reading = state.user_reading
                turn.event["parse_data"].update(self._parse_data(reading))
            elif state.user_has_written:  # a button says nothing new, but must not revive an earlier session's feeling
                return {}
        manifest, chosen = self._recognizer.manifest, self._options.min_confidence
        return slots.values(
            reading,
            labels=manifest.labels,
            neutral=manifest.neutral,
            min_confidence=manifest.calibration.min_confidence if chosen is None else chosen,
        )

    def holds(self, slot: str) -> bool:
        return slots.is_emotion_slot(slot)

    def after_turn(self, tracker: DialogueStateTracker) -> None:
        self._follower.catch_up(event_log(tracker), live=True)

    def _parse_data(self, reading: Reading | None) -> dict[str, Any]:
        return {READING_KEY: reading.to_dict(), MODEL_KEY: self._version} if reading else {}


def _parse(config: dict[str, Any]) -> ClassifierOptions:
    with as_config_error(_NAME):
        options = parse_options(config, ClassifierOptions)
        check_option(options.history)
    return options
