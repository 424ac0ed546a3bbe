"""What the server gives a browser, without one."""

import gzip
import http.client
import re
import shutil

import pytest

from tests.server.helpers import Server
from zhopa.web import files
from zhopa.web.bundle import bundle
from zhopa.web.game import labels


@pytest.fixture(scope="module")
def fetch(tmp_path_factory):
    def fetch(path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
        connection.request("POST" if body is not None else "GET", path, body, headers)
        answer = connection.getresponse()
        answer.body = answer.read()
        connection.close()
        return answer

    with Server(tmp_path_factory.mktemp("server")) as server:
        yield fetch


def linked(fetch):
    return re.findall(r'(?:src|href)="([^"]+)"', fetch("/").body.decode())


@pytest.mark.slow
def test_the_page_is_asked_for_afresh_and_its_files_are_kept_for_ever(fetch):
    assert fetch("/").headers["Cache-Control"] == "no-cache"
    types = set()
    for link in linked(fetch):
        assert re.fullmatch(r"a/[0-9a-f]{12}/[\w.-]+", link)  # relative, for a proxy's sub-path
        answer = fetch(f"/{link}")
        assert (answer.status, "immutable" in answer.headers["Cache-Control"]) == (200, True)
        types.add((link.rpartition(".")[2], answer.headers.get_content_type()))
    assert types == {
        ("js", "text/javascript"),
        ("css", "text/css"),
        ("json", "application/json"),
        ("svg", "image/svg+xml"),
    }


def test_the_policy_is_strict_and_there_is_no_cookie(fetch):
    headers = fetch("/").headers
    sources = {
        word for rule in headers["Content-Security-Policy"].split(";") for word in rule.split()[1:]
    }
    assert headers["Content-Security-Policy"].startswith("default-src 'none'")
    assert sources == {"'none'", "'self'", "data:"}
    assert "Set-Cookie" not in headers


def test_text_is_compressed_only_for_one_who_can_read_that(fetch):
    packed = fetch("/", **{"Accept-Encoding": "gzip, br"})
    assert gzip.decompress(packed.body) == fetch("/").body


@pytest.mark.parametrize(
    "name",
    ["../files.py", "%2e%2e/files.py", "..%2f..%2ffiles.py", "/etc/passwd", "sounds/", "a%00.js"],
)
def test_no_other_file_can_be_fetched(fetch, name):
    assets = linked(fetch)[0].rpartition("/")[0]
    assert fetch(f"/{assets}/{name}").status == 404


def test_another_build_gets_nothing_rather_than_the_wrong_script(fetch):
    assert fetch("/a/000000000000/page.js").status == 404


@pytest.mark.slow
@pytest.mark.parametrize("changed", ["scripts/state.js", "styles/table.css"])
def test_any_change_makes_a_new_build(tmp_path, monkeypatch, changed):
    before = files.PageFiles().build
    monkeypatch.setattr(files, "FOLDER", shutil.copytree(files.FOLDER, tmp_path / "page"))
    assert files.PageFiles().build == before
    with (files.FOLDER / changed).open("a") as file:
        file.write("a{}" if changed.endswith("css") else ";")
    assert files.PageFiles().build != before


def test_a_code_is_made_only_of_a_link_of_a_sensible_length(fetch):
    assert fetch("/qr", "http://192.168.1.5:10101/#K7QM2X").body.startswith(b"<svg")
    assert [fetch("/qr", body).status for body in ("", "x" * 3000)] == [400, 400]


def test_the_scripts_hold_no_sentence_and_parse_no_markup():
    for script in files.FOLDER.glob("scripts/*.js"):
        code = re.sub(r"/\*.*?\*/|//[^\n]*", "", script.read_text("utf-8"), flags=re.DOTALL)
        strings = re.findall(r'"([^"\n]*)"', code)
        assert not re.findall(r"[а-яё]|innerHTML|outerHTML|insertAdjacentHTML", code, re.IGNORECASE)
        assert [text for text in strings if re.match(r"[A-Z][a-z]+ [a-z]", text)] == []


def test_a_label_keeps_its_values_and_its_plural_forms():
    made = labels("ru", 't("common-cards"); t(`common-mode-${mode}`)')
    assert set(made) == {
        "common-cards",
        *(f"common-mode-{m}" for m in ("classic", "blitz", "team")),
    }
    forms = {"one": " карта", "few": " карты", "*": " карт"}
    assert made["common-cards"] == [("count", {k: [("count",), v] for k, v in forms.items()})]


def test_a_bundle_has_what_its_entry_needs_in_order_and_each_module_its_own_scope():
    sources = {
        "main.js": 'import {\n  a,\n  b,\n} from "./one.js";\nconst own = a(b);\n',
        "one.js": "const own = 1;\nexport const { b } = {};\nexport function a() {}\n",
        "unused.js": "export const c = 1;\n",
    }
    assert bundle("main.js", sources).splitlines() == [
        "const {b, a} = (() => {",
        *("const own = 1;", "const { b } = {};", "function a() {}", "return {b, a};"),
        "})();",
        "const {} = (() => {",
        *("const own = a(b);", "return {};"),
        "})();",
    ]
