"""What a player keeps, in a store that it is handed. `docs/storage.md` has the formats."""
