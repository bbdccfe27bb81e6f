"""Follows conversations as they happen, on plain events and without Rasa."""
