"""What a phone's camera would read from the window."""

import pygame
import zxingcpp


def scan(game):
    game.tick()
    screen = game.ui.surface
    green = memoryview(pygame.image.tobytes(screen, "RGB")[1::3]).cast("B", screen.size[::-1])
    return [code.text for code in zxingcpp.read_barcodes(green)]
