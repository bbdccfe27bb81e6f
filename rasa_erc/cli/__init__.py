"""The rasa-erc command."""

__all__ = ["main"]
