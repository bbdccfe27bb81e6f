"""Recipes, the project's own dialogues and labels, and the preparation of corpora for the bundled model."""
