"""Names a key press. Letters are named by their place, so that any layout works."""

import pygame
from pygame.event import Event

_NAMES = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "space",
    pygame.K_ESCAPE: "escape",
    pygame.K_TAB: "tab",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_INSERT: "insert",
    pygame.K_PAUSE: "f2",
    pygame.K_F1: "f1",
    pygame.K_F2: "f2",
    pygame.K_F11: "f11",
}
REPEATING = {"left", "right", "up", "down", "pageup", "pagedown", "backspace", "delete", "tab"}


def is_shortcut(modifiers: int) -> bool:
    """Ctrl, or Cmd on a Mac. AltGr arrives as Ctrl with Alt, and types a letter."""
    return (
        bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not modifiers & pygame.KMOD_ALT
    )


def key_name(event: Event) -> str:
    """Such as "enter", "h", "ctrl+o" or "shift+left". Empty for a key that the game never uses."""
    name = _NAMES.get(event.key, "")
    scancode = getattr(event, "scancode", 0)
    if pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        name = chr(ord("a") + scancode - pygame.KSCAN_A)
    modifiers = getattr(event, "mod", 0)
    if name and modifiers & pygame.KMOD_SHIFT:
        name = f"shift+{name}"
    return f"ctrl+{name}" if name and is_shortcut(modifiers) else name
