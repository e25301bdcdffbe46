"""The sheet, in millimetres from its top left corner."""

WIDTH, HEIGHT = 210, 279.4
"""As wide as A4 and as tall as Letter, so that it prints on either at full size."""
MARGIN = 13
"""Some inkjets cannot reach the last half inch."""
LEFT, RIGHT, MIDDLE = MARGIN, WIDTH - MARGIN, WIDTH / 2
TOP, BOTTOM = MARGIN + 5, HEIGHT - MARGIN
"""Of the room under a page's header."""
