"""Conversation tests, and a trained bot that runs in this process."""

from rasa_erc.stopping import unwinding_on_stop
from rasa_erc.testing.exchange import Button, Exchange
from rasa_erc.testing.local_bot import LocalBot, import_rasa_quietly, open_bot

__all__ = ["Button", "Exchange", "LocalBot", "import_rasa_quietly", "open_bot", "unwinding_on_stop"]
