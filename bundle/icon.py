"""The game's icon, in this system's file format."""

import sys
from pathlib import Path

import pygame
from PIL import Image

from zhopa.ui.kit.art import app_icon

FORMATS = {
    "win32": ("ico", [256, 64, 48, 32, 24, 16]),
    "darwin": ("icns", [1024, 512, 256, 128, 64, 32]),
    "linux": ("png", [256]),
}


def save(folder: Path, platform: str = sys.platform) -> Path:
    suffix, sizes = FORMATS[platform]
    largest, *others = (
        Image.frombytes("RGBA", (size, size), pygame.image.tobytes(app_icon(size), "RGBA"))
        for size in sizes
    )
    file = folder / f"zhopa.{suffix}"
    largest.save(file, append_images=others, sizes=[(size, size) for size in sizes])
    return file
