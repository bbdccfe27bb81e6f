"""Scores of a model against labels, as numbers, tables and pictures."""

__all__ = ["evaluate", "metrics", "pictures"]
