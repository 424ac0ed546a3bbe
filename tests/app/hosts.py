"""A static host on loopback, which a browser trusts as it does https."""

import gzip
import mimetypes
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PATH = "/some/where/"
TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".json": "application/json",
}
gzipped = cache(gzip.compress)


class Host(ThreadingHTTPServer):
    """Serves `files` under `PATH`, with no headers of note and no ranges.

    While `budget` is a number, it sends so many more bytes of the engine and then breaks off.
    """

    daemon_threads = True

    def __init__(self, files, port=0):
        super().__init__(("127.0.0.1", port), _Handler)
        self.files, self.budget, self.stopped = files, None, False
        self.sent = []  # the names of the files that went whole
        self.url = f"http://127.0.0.1:{self.server_port}{PATH}"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self.stopped = True  # for the connections that are open
        self.shutdown()
        self.server_close()

    def __exit__(self, *raised):
        self.stop()

    def handle_error(self, *arguments):
        """A browser may hang up at any time."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        host, name = self.server, self.path.partition("?")[0].removeprefix(PATH) or "index.html"
        if host.stopped:
            self.close_connection = True
            return
        if name not in host.files:
            self.send_error(404)
            return
        body, suffix = host.files[name], f".{name.rpartition('.')[2]}"
        self.send_response(200)
        self.send_header("Content-Type", TYPES.get(suffix) or mimetypes.guess_type(name)[0] or "")
        self.send_header("Cache-Control", "max-age=600" if "/" in name else "no-cache")
        if suffix in (".html", ".js", ".css", ".json", ".svg"):
            body = gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if suffix == ".bin" and host.budget is not None:
            allowed, host.budget = host.budget, max(0, host.budget - len(body))
            if allowed < len(body):
                self.wfile.write(body[:allowed])
                self.close_connection = True
                return
        self.wfile.write(body)
        host.sent.append(name)

    def log_message(self, *arguments):
        pass
