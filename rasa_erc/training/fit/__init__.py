"""Builds a network and fits it, stage by stage."""
