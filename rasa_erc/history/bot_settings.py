"""What `config.yml` in the working folder says about the history, so that commands and actions agree with the bot."""

import os
from pathlib import Path

import msgspec
import yaml
from sqlalchemy.engine import URL

from rasa_erc.errors import InputError
from rasa_erc.history.location import VARIABLE, configured_url

CONFIG = Path("config.yml")


class BotSettings(msgspec.Struct, frozen=True, kw_only=True):
    """One entry of the pipeline. Its other options are for Rasa to check."""

    name: str = ""
    model: str | None = None
    adapt_to: str | None = None
    history: bool | str = True
    history_text: bool = True


class _Config(msgspec.Struct):
    pipeline: list[dict[str, object]] | None = None


def read_bot_settings() -> BotSettings:
    if not CONFIG.is_file():
        return BotSettings()
    try:
        pipeline = msgspec.convert(yaml.safe_load(CONFIG.read_bytes()) or {}, _Config).pipeline or []
        ours = (entry for entry in pipeline if str(entry.get("name")).endswith(".EmotionClassifier"))
        return msgspec.convert(next(ours, {}), BotSettings)
    except (yaml.YAMLError, msgspec.ValidationError) as error:
        raise InputError(f"{CONFIG} says where the history is, but cannot be read: {error}") from None


def bots_url() -> URL | None:
    """Where the bot in the working folder keeps its history."""
    option = True if os.environ.get(VARIABLE) else read_bot_settings().history
    return configured_url(os.path.expandvars(option) if isinstance(option, str) else None)


def bots_model_folder() -> Path | None:
    """The model folder that the bot in the working folder was trained from, if it names one and that is still there."""
    model = read_bot_settings().model
    return folder if model and (folder := Path(model).expanduser()).is_dir() else None
