"""In place of PyInstaller's hook: Fluent imports pytz, but the game uses none of its zones."""
