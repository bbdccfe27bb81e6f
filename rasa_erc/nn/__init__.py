"""The networks of both papers, in torch."""

__all__ = ["dialogue_gcn", "encoder", "ier", "network", "settings", "signals"]
