"""What the three policies share and build on."""

__all__ = ["branches", "resuming", "triggers", "turn_scope", "user_turns"]
