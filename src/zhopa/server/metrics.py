"""What an operator's Prometheus reads."""

import time
from collections import Counter
from collections.abc import Iterator

from aiohttp import web
from prometheus_client import Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from zhopa.server.driver import Driver

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"


class Metrics(Collector):
    """Read when asked for, so that a move pays for no more than a plain addition."""

    def __init__(self, driver: Driver) -> None:
        self._driver = driver

    async def answer(self, _: web.Request) -> web.Response:
        return web.Response(body=generate_latest(self), headers={"Content-Type": CONTENT_TYPE})

    def collect(self) -> Iterator[Metric]:
        driver, lobby = self._driver, self._driver.lobby
        yield GaugeMetricFamily("zhopa_connections", "Connected clients.", lobby.connections)

        stages = Counter(room.stage for room in lobby.rooms.by_code.values())
        rooms = GaugeMetricFamily("zhopa_rooms", "Open rooms.", labels=["stage"])
        for stage in ("waiting", "playing", "finished"):
            rooms.add_metric([stage], stages[stage])
        yield rooms

        refusals = CounterMetricFamily("zhopa_refusals", "Errors sent.", labels=["code"])
        for code, count in driver.refusals.items():
            refusals.add_metric([code], count)
        yield refusals

        for name, about, value in (
            ("zhopa_moves", "Players' moves.", lobby.moves),
            ("zhopa_commits", "Writes to the disk.", driver.loop.commits),
            ("zhopa_commit_seconds", "Time spent on them.", driver.loop.commit_seconds),
            ("zhopa_storage_failures", "Writes that failed.", driver.loop.storage_failures),
            ("zhopa_storage_repairs", "Damaged files set aside.", driver.store.repairs),
            ("zhopa_broken_rooms", "Rooms closed by a fault.", driver.loop.broken_rooms),
            ("process_cpu_seconds", "Processor time used.", time.process_time()),
        ):
            yield CounterMetricFamily(name, about, value)
