"""Concerns for someone's safety, from phrases and from a model's scores."""

__all__ = ["concerns", "matcher"]
