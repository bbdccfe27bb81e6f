"""The HTML report."""

__all__ = ["build", "file_source", "history_source", "page"]
