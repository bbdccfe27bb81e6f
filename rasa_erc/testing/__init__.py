"""Conversation tests, and a trained bot that runs in this process."""
