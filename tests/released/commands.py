"""Runs a command on the sample records, in the same way for a sample and for its test."""

import json
import re
import shutil
from hashlib import sha256

from tests.released.programs import V1, V2, read_json, zhopa


def lay_out(folder):
    """A new player named as in the samples, and the files that the commands are given."""
    (folder / "home").mkdir(parents=True)
    shutil.copy(V1 / "settings.json", folder / "home")
    shutil.copy(next(V1.glob("saves/*.json")), folder / "save.json")
    shutil.copy(V2 / "commands/blunder.json", folder)
    shutil.copy(next(V2.glob("archive/*.json")), folder / "house.json")
    (folder / "bad.json").write_text("{}")
    for path in V1.glob("archive/*.json"):
        record = read_json(path)
        mode = record["mode"]
        shutil.copy(path, folder / f"{mode}.json")
        # Unfinished games, for hints: each round as it stood after a few moves.
        for place, one in enumerate(record["rounds"]):
            moves = one["moves"].split()[: 3 + place]
            cut = [*record["rounds"][:place], {"deck": one["deck"], "moves": " ".join(moves)}]
            _write(folder / f"{mode}-{place}.json", record | {"rounds": cut})
    game = read_json(folder / "classic.json")
    game["players"][0]["name"] = "Юг"
    _write(folder / "friend.json", game | {"id": game["id"][::-1]})


def _write(path, record):
    path.write_text(json.dumps(record))


def outcome(folder, command):
    """The exit status, the lines of JSON, and what was written to the folder `out`."""
    shutil.rmtree(folder / "out", ignore_errors=True)
    done = zhopa(folder, *command.split())
    assert "Traceback" not in done.stderr, done.stderr
    lines = done.stdout.splitlines() if "--json" in command else []
    found = {"command": command, "status": done.returncode, "json": list(map(json.loads, lines))}
    if command.startswith("arena"):
        found["games"] = {path.name: _digest(path) for path in sorted(folder.glob("out/*"))}
    return found


def _digest(path):
    played = [(one["deck"], one["moves"]) for one in read_json(path)["rounds"]]
    return sha256(json.dumps(played).encode()).hexdigest()[:16]


def offered(folder, command):
    """The flags, choices, variables and subcommands that the help names."""
    done = zhopa(folder, *command.split()[1:], "--help")
    assert done.returncode == 0, done.stderr
    options, _, commands = done.stdout.partition("Options:")[2].partition("Commands:")
    words = re.findall(r"^  (\w+)", commands, re.MULTILINE)
    for entry in re.split(r"\n(?=  -)", options)[1:]:
        flags = re.findall(r"-[\w-]+", re.match(r"(?:,? +-[\w-]+)+", entry)[0])
        choices = re.search(r"\[(\w+(?:\|\w+)+)\]", entry)
        more = re.findall(r"ZHOPA_\w+", entry) + (choices[1].split("|") if choices else [])
        words += [*flags, *(f"{flags[-1]} {one}" for one in more)]
    return words
