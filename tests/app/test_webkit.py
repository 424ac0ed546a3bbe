"""Safari's engine: after one visit, the app starts and plays with its host gone."""

import pytest

from tests.app.hosts import PATH
from tests.app.phones import DATABASE, QUICK, settings
from tests.web.phones import OFFERED
from tests.web.test_webkit import FAULTS, webkit  # noqa: F401
from tests.window.desktop import eventually

pytestmark = pytest.mark.slow


def test_a_round_in_webkit(webkit, host):  # noqa: F811
    def find(selector):
        return webkit.execute_script("return document.querySelector(arguments[0])", selector)

    def click(selector):
        webkit.execute_script("document.querySelector(arguments[0])?.click()", selector)

    webkit.get(f"{host.url}licences.txt")
    stored = [f"zhopa {PATH}", None, settings()]
    webkit.execute_async_script(f"({DATABASE})(arguments[0]).then(arguments[1])", stored)
    webkit.get(host.url)
    eventually(lambda: find("html[data-offline]"), "a whole copy")
    host.stop()
    webkit.get(host.url)
    webkit.execute_script(FAULTS)
    eventually(lambda: find(QUICK)).click()
    eventually(lambda: find(OFFERED), "a deal")
    eventually(lambda: click(OFFERED) or find('[data-action="ready"]'), "the round's end")
    assert len(webkit.find_elements("css selector", ".result")) == 2
    assert not find("[data-banner]") and webkit.execute_script("return faults") == []
    webkit.get(host.url)
    eventually(lambda: find('[data-action="continue"]'), "its save")
