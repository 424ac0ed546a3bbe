"""Our own pictures as SVG text, the colours and the sounds: the same for a window and a page."""
