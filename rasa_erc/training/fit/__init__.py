"""Builds a network and fits it, stage by stage."""

__all__ = ["build", "devices", "stage"]
