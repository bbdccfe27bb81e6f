"""Readers for users' files and public corpora."""
