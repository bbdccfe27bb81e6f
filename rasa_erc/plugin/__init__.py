"""Rasa components, policies and importer: the only package that imports Rasa."""
