"""Fitting, evaluating and exporting models."""

__all__ = ["ratings", "recipe", "train"]
