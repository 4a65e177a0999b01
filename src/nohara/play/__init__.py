"""The library: games with notation, history and undo; records; packs by path."""
