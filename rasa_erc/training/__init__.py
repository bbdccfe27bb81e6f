"""Fitting, evaluating and exporting models."""
