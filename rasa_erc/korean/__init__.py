"""Korean chat: normalisation and morphemes."""
