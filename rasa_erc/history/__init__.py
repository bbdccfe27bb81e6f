"""Conversation histories in SQL."""
