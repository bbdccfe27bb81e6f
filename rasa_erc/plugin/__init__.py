"""Rasa's components, policies and importer. Trained models record the module paths of those seven classes."""

from rasa_erc.plugin import patches
from rasa_erc.plugin.component import Component, SlotFiller

__all__ = ["Component", "SlotFiller"]

patches.apply()
