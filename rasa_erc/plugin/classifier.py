"""The pipeline component that reads each message in context and fills the emotion slots."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Optional

import msgspec
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.events import BotUttered, Event, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import InvalidConfigException
from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from rasa.shared.utils.cli import print_info

from rasa_erc.association import Preset
from rasa_erc.conversation import USER, Reading
from rasa_erc.errors import ErcError
from rasa_erc.inference.recognizer import Recognizer
from rasa_erc.live import slots
from rasa_erc.nn.settings import Positive, Share
from rasa_erc.plugin.checks import training as checks
from rasa_erc.plugin.component import StoredComponent
from rasa_erc.plugin.failures import log_failure
from rasa_erc.plugin.follower import Follower, read_safely
from rasa_erc.plugin.history_rows import MODEL_KEY
from rasa_erc.plugin.model_options import ModelOptions
from rasa_erc.plugin.options import is_cached_run, parse_options
from rasa_erc.plugin.recording import Recorder, check_option
from rasa_erc.plugin.tracker_hook import after_each_event, after_user_message, set_slots
from rasa_erc.plugin.turns import is_readable

logger = logging.getLogger(__name__)

checks.run_before_training()


class ClassifierOptions(ModelOptions, frozen=True, kw_only=True):
    min_confidence: Share | None = None  # under it the `emotion` slot says neutral; the model's own by default
    threads: Positive = 1
    association: Preset = "fitted"  # how much `emotions` borrows from earlier turns
    history: bool | str = True  # or a URL without a password; RASA_ERC_DATABASE_URL comes first
    history_text: bool = True  # false stores the readings alone
    history_days: Annotated[int, msgspec.Meta(gt=0, le=36_500)] | None = None  # older turns are erased


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class EmotionClassifier(StoredComponent):
    """Puts a reading in `parse_data["emotion"]`, and in the slots before the policies act."""

    def __init__(self, *, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        super().__init__(config=config, storage=storage, resource=resource)
        self._options = _parse(config)

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str | None:
        """Without this, `rasa train` would keep the old copy of a model or a file that has changed."""
        if is_cached_run(config):
            return None
        with _as_config_error():
            return _parse(config).fingerprint()

    def train(self, training_data: TrainingData) -> Resource:
        """Put the emotion model into the Rasa model, which then needs nothing else."""
        with self._storage.write_to(self._resource) as folder, _as_config_error():
            if news := self._options.write_model(folder):
                print_info(f"EmotionClassifier: {news}")
        return self._resource

    def _restore(self, folder: Path) -> None:
        with _as_config_error():
            self._serve(Recognizer.load(folder, threads=self._options.threads, association=self._options.association))

    def _serve(self, recognizer: Recognizer) -> None:
        self._recognizer = recognizer
        self._version = recognizer.manifest.version
        options, recorder = self._options, None
        if options.history is not False:
            url = None if options.history is True else options.history
            recorder = Recorder(
                recognizer=recognizer, url=url, keep_text=options.history_text, days=options.history_days
            )
        self._follower = Follower(recognizer=recognizer, on_turns=recorder)

    # Rasa's check of the graph understands `Optional`, but not `|`.
    def process(self, messages: list[Message], tracker: Optional[DialogueStateTracker] = None) -> list[Message]:  # noqa: UP045
        for message in messages:
            if tracker is not None and tracker.events:
                reading = self._follow(message, tracker)
            elif is_readable(message.get(TEXT)):  # `/model/parse` and `rasa test`: no state, no history
                reading = read_safely(self._recognizer.conversation(), USER, message.get(TEXT))
            else:
                reading = None
            if reading is not None:
                message.set(slots.READING_KEY, reading.to_dict(), add_to_output=True)
                message.set(MODEL_KEY, self._version, add_to_output=True)
        return messages

    def _follow(self, message: Message, tracker: DialogueStateTracker) -> Reading | None:
        """Read the message, and arrange for the slots and for this request's other turns."""
        text, message_id = message.get(TEXT), message.get("message_id")
        reading, keep_slots = None, False
        try:
            if is_readable(text):
                reading = self._follower.read_message(tracker, text, message_id)
            else:  # a button says nothing new about the user, but must not revive an earlier session's feeling
                keep_slots = self._follower.catch_up(tracker).user_has_written
        except Exception as error:  # if `process` raises, the user gets no answer
            log_failure(logger, "Could not follow a conversation", error)

        def catch_up(event: Event) -> None:
            if isinstance(event, UserUttered | BotUttered):
                self._follower.catch_up(tracker)

        after_each_event(tracker, catch_up)
        if not keep_slots:
            after_user_message(tracker, message_id, lambda _: set_slots(tracker, self._slot_values(reading)))
        return reading

    def _slot_values(self, reading: Reading | None) -> dict[str, Any]:
        manifest, chosen = self._recognizer.manifest, self._options.min_confidence
        return slots.values(
            reading,
            labels=manifest.labels,
            neutral=manifest.neutral,
            min_confidence=manifest.calibration.min_confidence if chosen is None else chosen,
        )


def _parse(config: dict[str, Any]) -> ClassifierOptions:
    options = parse_options(config, ClassifierOptions, "EmotionClassifier")
    with _as_config_error():
        check_option(options.history)
    return options


@contextmanager
def _as_config_error() -> Iterator[None]:
    """Rasa prints its own kind of error as a plain message, and any other as a traceback."""
    try:
        yield
    except ErcError as error:
        raise InvalidConfigException(f"EmotionClassifier: {error}") from error
