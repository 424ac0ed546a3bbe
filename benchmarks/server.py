"""The server's cost beside boardgame.io, and its latency under load. Needs Linux and Node.js."""

import argparse
import json
import os
import resource
import shutil
import statistics
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

from benchmarks.server_load import SECONDS, WARM, measure
from benchmarks.server_rules import kb_for_a_room, rule_sets
from tests.tunnel.service import FakeService

ROOMS, SHARED_RATE = 1000, 500
CPU_TARGET, MEMORY_TARGET, MEDIAN_TARGET, P99_TARGET = 0.35, 0.4, 5, 50
PAGE_ROOMS, PAGE_TURNS, PAGE_TARGET = 250, 3, 1.2
TUNNEL_ROOMS, TUNNEL_RATE, TUNNEL_TARGET = 10, 100, 2
RULES_TARGET = 2
PARTS = ("peer", "pages", "tunnel", "rules", "latency", "experts", "limit")


def verdict(what: str, figure: float, target: float, sound: bool = True) -> None:
    word = "met" if sound and figure <= target else "missed"
    print(f"{what}: {figure:.2f}, target at most {target}: {word}", flush=True)


def allow_files() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def peer() -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(Path(__file__).parent / "peer-server", folder, dirs_exist_ok=True)
        subprocess.run(["npm", "install", "--silent", "--ignore-scripts"], cwd=folder, check=True)
        load = {"ROOMS": ROOMS, "RATE": SHARED_RATE, "WARM": WARM, "SECS": SECONDS}
        env = os.environ | {name: str(value) for name, value in load.items()}
        return json.loads(subprocess.check_output(["node", "bench.js"], cwd=folder, env=env))


def pages(folder: str | None) -> None:
    ratios = []
    for turn in range(PAGE_TURNS):
        cpu = {
            language: measure(PAGE_ROOMS, SHARED_RATE, language=language, folder=folder).cpu_us
            for language in (("ru", None) if turn % 2 else (None, "ru"))
        }
        print(f"a move to four pages: {cpu['ru']:.0f} µs; to four windows: {cpu[None]:.0f} µs")
        ratios.append(cpu["ru"] / cpu[None])
    verdict(
        "CPU for a move to four pages / to four windows", statistics.median(ratios), PAGE_TARGET
    )


def tunnel(folder: str | None) -> None:
    ratios = []
    with closing(FakeService("sish")) as service:
        for turn in range(PAGE_TURNS):
            cpu = {
                way: measure(
                    TUNNEL_ROOMS, TUNNEL_RATE, language="ru", folder=folder, tunnel=way
                ).cpu_us
                for way in ((service.url, None) if turn % 2 else (None, service.url))
            }
            print(
                f"a move through the tunnel: {cpu[service.url]:.0f} µs; direct: {cpu[None]:.0f} µs"
            )
            ratios.append(cpu[service.url] / cpu[None])
    verdict("CPU for a move through the tunnel / direct", statistics.median(ratios), TUNNEL_TARGET)


def rules(folder: str | None) -> None:
    sets = rule_sets(ROOMS)
    for clients, language in (("windows", None), ("pages", "ru")):
        own, same = (kb_for_a_room(ones, language, folder) for ones in (sets, sets[:1] * ROOMS))
        print(f"{ROOMS} rooms of {clients}: {own:.1f} kB each with its own rules, else {same:.1f}")
        verdict(f"memory with a set of rules for each room, {clients}", own / same, RULES_TARGET)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=PARTS, help="may be repeated")
    parser.add_argument("--data", help="a folder on the disk to test (default: the temporary one)")
    arguments = parser.parse_args()
    parts, folder = arguments.only or PARTS, arguments.data
    allow_files()

    if "peer" in parts:
        theirs, ours = peer(), measure(ROOMS, SHARED_RATE, folder=folder)
        cpu, memory = theirs["cpu_us_per_move"], theirs["loaded_kb_per_conn"]
        print(
            f"boardgame.io, {ROOMS} rooms: {theirs['moves'] / SECONDS:.0f} moves/s, "
            f"{cpu} µs a move, {memory} kB a connection, "
            f"p50 {theirs['p50_ms']} ms, p99 {theirs['p99_ms']} ms"
        )
        print(f"zhopa, {ROOMS} rooms: {ours}")
        if not (kept_up := min(theirs["moves"] / SECONDS, ours.rate) > 0.97 * SHARED_RATE):
            print("one of them fell behind, so the figures don't compare: is the machine busy?")
        verdict("CPU for a move, of the peer's", ours.cpu_us / cpu, CPU_TARGET, kept_up)
        verdict("memory for a connection, of the peer's", ours.kb / memory, MEMORY_TARGET, kept_up)
    if "pages" in parts:
        pages(folder)
    if "tunnel" in parts:
        tunnel(folder)
    if "rules" in parts:
        rules(folder)
    if "latency" in parts:
        for rooms in (100, ROOMS):
            ours = measure(rooms, rooms, folder=folder)
            print(f"{rooms} rooms, a move a second each: {ours}")
            kept_up = ours.rate > 0.97 * rooms and not ours.unanswered
            verdict(f"p99 with {rooms} rooms, ms", ours.p99_ms, P99_TARGET, kept_up)
            if rooms == 100:
                verdict("median with 100 rooms, ms", ours.p50_ms, MEDIAN_TARGET, kept_up)
    if "experts" in parts:
        ours = measure(ROOMS, ROOMS, experts=True, folder=folder)
        print(f"{ROOMS} rooms of a person and three experts: {ours}", flush=True)
    if "limit" in parts:
        for rooms in range(2 * ROOMS, 5 * ROOMS, ROOMS):
            ours = measure(rooms, rooms, folder=folder)
            print(f"{rooms} rooms, a move a second each: {ours}", flush=True)
            if ours.p99_ms > P99_TARGET:
                print(f"it gives out by {rooms} rooms")
                break


if __name__ == "__main__":
    main()
