"""Korean chat: normalisation and morphemes."""

__all__ = ["normaliser", "okt"]
