"""What a recipe trains on: its sources, their splits, and each epoch's batches."""

__all__ = ["leaks", "sampling", "sources"]
