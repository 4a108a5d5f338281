"""Turns mouse and key events into intents, such as "flag this cell", knowing no game rule."""
