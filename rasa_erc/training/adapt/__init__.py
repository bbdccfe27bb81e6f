"""Adapts a model folder to a bot's own conversations."""

__all__ = ["conversations", "model"]
