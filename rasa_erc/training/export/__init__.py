"""Writes a fitted network as a model folder, and calibrates it."""

__all__ = ["calibrate", "card", "folder", "vocabulary"]
