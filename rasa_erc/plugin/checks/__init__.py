"""Fails `rasa train`, with the fix, on a project that would train well and then misbehave."""

__all__ = ["problems", "project"]
