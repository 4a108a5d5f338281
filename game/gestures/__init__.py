"""Plain pointer and key events, with timestamps, to intents. Nothing here knows a rule."""
