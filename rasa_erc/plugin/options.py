"""Checks a component's options in `config.yml`."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any, TypeVar

import msgspec
from rasa.shared.exceptions import InvalidConfigException

Options = TypeVar("Options", bound=msgspec.Struct)


def parse_options(config: Mapping[str, Any], kind: type[Options], component: str) -> Options:
    known = kind.__struct_encode_fields__
    for name in config:
        if name not in known:
            hint = "".join(f" Did you mean `{match}`?" for match in get_close_matches(str(name), known, n=1))
            raise InvalidConfigException(f"{component} has no option `{name}`.{hint} Its options: {', '.join(known)}.")
    try:
        return msgspec.convert(config, kind)
    except msgspec.ValidationError as error:
        raise InvalidConfigException(f"{component}: {error}") from error


def is_cached_run(config: Mapping[str, Any]) -> bool:
    """For a component whose result is cached, Rasa calls `fingerprint_addon` again, with that result as the config."""
    return config.keys() == {"output"}
