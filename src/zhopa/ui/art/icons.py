"""The signs on buttons, and the program's own icon."""

import pygame

from zhopa.ui.art.svg import Rgb, hex_colour, render, use

_SMALLEST_ORNATE = 64


def icon(name: str, size: int, colour: Rgb) -> pygame.Surface:
    markup = f'<g fill="none" stroke="$ink" stroke-width="20">{use("icons", name)}</g>'
    return render(markup, "0 0 240 240", (size, size), ink=hex_colour(colour))


def app_icon(size: int) -> pygame.Surface:
    emblem = "ornate-emblem" if size >= _SMALLEST_ORNATE else "plain-emblem"
    return render(use("cards", emblem), "-128 -128 256 256", (size, size), ink="#cc1632")
