"""Reading a screenshot, and correcting what was read."""

from .voice import Phrase, Plural

OPEN_HELP = Phrase(
    "Open a screenshot or a photo of any Minesweeper, and learn what is safe. It stays on your "
    "device. PNG, JPEG or WebP, up to {megabytes} MB."
)
OPEN = Phrase("Open a screenshot")
CAMERA = Phrase("Take a photo")
READING = Phrase("Reading the picture: {done}")
IN_DOUBT = Plural(
    "The outlined cell is in doubt. Compare with the picture.",
    "{count} outlined cells are in doubt. Compare with the picture.",
)
DOUBTFUL_AT = Phrase("Compare these with the picture, since they may be misread: {places}.")
# Note: A button that confirms the cells in doubt.
CONFIRM = Plural("It was read right", "They were read right")
ALIKE = Plural(
    "{count} more cell looks the same in the picture.",
    "{count} more cells look the same in the picture.",
)
CORRECT_ALL = Plural("Correct it too", "Correct them too")
CORRECTED = Phrase("Corrected.")
DOUBTS_CLEARED = Phrase("No cell is in doubt now.")
SHOW_SAFE = Phrase("Show what is safe")
GIVE_TOTAL = Phrase("Give the mine total")
YOUR_PICTURE = Phrase("Your picture")
ENLARGE = Phrase("Enlarge your picture")
READ_AS = Phrase("The small dark labels show how each number and flag was read.")
TRACE = Phrase("Lay it over the board")
PLACE = Phrase("Place the grid")
HOW_TO_PLACE = Phrase(
    "Drag the four circles to the corners of the board, leaving out any part cells. Then count "
    "its columns and rows."
)
COUNTS = {"columns": Phrase("Columns"), "rows": Phrase("Rows")}
CORNERS = (
    Phrase("Top left corner"),
    Phrase("Top right corner"),
    Phrase("Bottom right corner"),
    Phrase("Bottom left corner"),
)
CORNER_KEYS = Phrase("The arrow keys move a corner. With Shift, it moves further.")
# Note: A button: read the board from the picture.
READ_IT = Phrase("Read")
