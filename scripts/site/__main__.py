"""Writes the site, and may show it on this machine."""

import argparse
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from scripts.site.folder import build


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def guess_type(self, path: str) -> str:
        """Windows may say that a script is plain text."""
        return "text/javascript" if path.endswith(".js") else super().guess_type(path)

    def log_message(self, *arguments: object) -> None:
        pass


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m scripts.build_site", description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path)
    parser.add_argument("--serve", metavar="PORT", type=int, nargs="?", const=8000)
    options = parser.parse_args()
    try:
        build(options.folder)
        print(f"The site is in {options.folder}", flush=True)
        if options.serve is not None:
            serve(options.folder, options.serve)
    except OSError as error:
        parser.exit(1, f"{error}\n")


def serve(folder: Path, port: int) -> None:
    with ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, directory=folder)) as server:
        print(f"Open http://localhost:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()


if __name__ == "__main__":
    main()
