"""Readers for users' files and public corpora."""

__all__ = ["files", "public"]
