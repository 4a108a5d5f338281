"""The only code that touches the browser."""

import gc

# Importing the game makes many objects and no garbage. `start` turns collection on again.
gc.disable()
