"""What the three policies share and build on."""
