"""Holds the scenes, such as the game or the editor, which take turns to occupy the board.

Each has a folder or a module here. `play/routes.py` lists them.
"""
