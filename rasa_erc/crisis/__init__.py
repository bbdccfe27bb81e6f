"""Explicit statements of suicide or self-harm, found by their wording. `plugin.crisis` is the Rasa component."""
