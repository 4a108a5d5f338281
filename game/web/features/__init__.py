"""One module for each feature. `commands` imports each when it is first used."""
