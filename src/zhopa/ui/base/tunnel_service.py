"""The setting that says which service carries an invitation from afar."""

from collections.abc import Callable

from zhopa.protocol.address import parse_address
from zhopa.server.tunnel.services import LONGEST_LINK, Service, listed_services, read_service
from zhopa.text.catalogue import Problem
from zhopa.ui.app import App
from zhopa.ui.base.dialog import Prompt


def services_in(setting: str) -> tuple[Service, ...]:
    """Nothing, or one's own service and perhaps its link. Raises a `Problem`."""
    match setting.split():
        case [] | ["auto"]:
            return listed_services()
        case [service]:
            return (read_service(service),)
        case [service, link] if link.startswith(("http://", "https://")):
            if len(page := parse_address(link).page) <= LONGEST_LINK:
                return (read_service(service, page),)
        case [service, *_]:
            read_service(service)
    raise Problem("tunnel-bad-link")


def ask_for_service(app: App, then: Callable[[], object] = lambda: None) -> None:
    def read(text: str) -> str:
        services_in(text)
        return " ".join(text.split())

    def save(setting: str) -> None:
        app.change(tunnel=setting)
        then()

    app.open(Prompt(app, "tunnel-setting", read, save, 400, "tunnel-save", app.settings.tunnel))
