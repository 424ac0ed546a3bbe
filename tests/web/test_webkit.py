"""Safari's engine, as WebKitGTK has it. It has no touch, and is no narrower than 447 px."""

import glob
import os
from importlib.util import find_spec

import pytest

from tests.needs import lacking, program
from tests.web.phones import NAME, OFFERED
from tests.window.desktop import eventually, open_desktop

pytestmark = pytest.mark.slow
FAULTS = "window.faults = []; addEventListener('error', (event) => faults.push(event.message))"


@pytest.fixture
def webkit(tmp_path, monkeypatch):
    if not find_spec("selenium"):
        lacking("selenium")
    from selenium import webdriver
    from selenium.webdriver.webkitgtk.service import Service

    browsers = glob.glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser") or lacking("WebKitGTK")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = browsers[0]
    options.add_argument("--automation")
    resolvers = glob.glob("/usr/lib/*/libnss_wrapper.so") or lacking("nss_wrapper")
    (hosts := tmp_path / "hosts").write_text(f"127.0.0.1 {NAME}\n")
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("no_proxy", "*")
    with open_desktop("1280x1024") as desktop:
        env = {name: value for name, value in desktop.env.items() if "proxy" not in name.lower()}
        env |= {"LD_PRELOAD": resolvers[0], "NSS_WRAPPER_HOSTS": str(hosts)}
        env |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        service = Service(program("WebKitWebDriver"), env=env, log_output=os.devnull)
        with webdriver.WebKitGTK(options, service) as browser:
            browser.set_window_size(450, 800)
            yield browser


@pytest.mark.flaky(reruns=1)  # WebDriver clicks an element that the page may have just replaced
def test_a_round_in_webkit(webkit, server):
    from selenium.webdriver import ActionChains

    def find(selector):
        return next(iter(webkit.find_elements("css selector", selector)), None)

    def click(element):
        """Near its corner: the middle of a card may lie under the next."""
        x, y = 14 - element.size["width"] // 2, 20 - element.size["height"] // 2
        ActionChains(webkit, 0).move_to_element_with_offset(element, x, y).click().perform()

    def play():
        if move := find(OFFERED):
            click(move)
        return find('[data-action="ready"]')

    webkit.get(f"http://{NAME}:{server.port}/")
    webkit.execute_script(FAULTS)
    assert not webkit.execute_script("return isSecureContext")
    eventually(lambda: find("input")).send_keys("Rita")
    click(find('[data-action="bots"]'))
    eventually(lambda: find(OFFERED))
    hand = find(".hand").rect
    assert hand["height"] > 100 and hand["y"] + hand["height"] < webkit.execute_script(
        "return innerHeight"
    )
    eventually(play, "the round's end")
    assert len(webkit.find_elements("css selector", ".result")) == 4
    assert webkit.execute_script("return faults") == []
