"""One sitting at a board, with no browser in sight."""
