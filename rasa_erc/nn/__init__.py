"""The networks of both papers, in torch."""
