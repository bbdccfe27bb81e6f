"""Writes a fitted network as a model folder, and calibrates it."""
