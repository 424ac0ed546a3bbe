"""The player's saves and archive, as a newly started copy of the game finds them."""

from zhopa.solo.history.archive import Archive
from zhopa.solo.saves import Saves
from zhopa.storage.store import DiskStore


def archive():
    return Archive(DiskStore())


def archive_folder():
    return DiskStore().archive.folder


def saves():
    return Saves(DiskStore())


def saves_folder():
    return DiskStore().saves.folder


def any_save():
    return bool(DiskStore().saves.names())


def claim(save):
    return DiskStore().saves.claim(save.name)
