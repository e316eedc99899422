"""What the preview's server answers, and what it refuses."""

import http.client
import json
import threading
from contextlib import closing
from functools import partial

import pytest

from punchboard._core.diagnostics import Location, input_error
from punchboard._preview.server import Server
from punchboard._preview.stage import Section, Stage


def fail_to_print():
    raise input_error(Location("game.yaml", 3), "<b>bad</b>")


@pytest.fixture(scope="module")
def server():
    stage = Stage()
    stage.show(pieces=Section(["Elf"], {"elf.svg": b"<svg/>"}))
    with Server(0, stage, fail_to_print) as server:
        threading.Thread(target=partial(server.serve_forever, 0.01), daemon=True).start()
        yield server
        server.shutdown()


def ask(server, path, method="GET", **headers):
    with closing(http.client.HTTPConnection(*server.server_address)) as connection:
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, path, headers=named)
        reply = connection.getresponse()
        return reply.status, reply.read(), reply.headers


def test_it_listens_on_loopback_only(server):
    assert server.socket.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize("path", ["/", "/news/0", "/pictures/elf.svg"])
def test_only_its_own_names_are_answered(server, path):
    port = server.port
    for host in (f"127.0.0.1:{port}", f"LocalHost:{port}"):
        assert ask(server, path, Host=host)[0] == 200
    for host in ("", "localhost", "localhost:1", f"a.test:{port}", f"localhost.a.test:{port}"):
        status, body, _ = ask(server, path, Host=host)
        assert (status, b"Elf" in body) == (403, False)


def test_another_site_may_link_to_the_page_but_not_use_its_data(server):
    paths = ("/", "/news/0", "/pictures/elf.svg", "/game.pdf")
    statuses = [ask(server, path, Sec_Fetch_Site="cross-site")[0] for path in paths]
    assert statuses == [200, 403, 403, 403]


def test_no_address_leads_to_a_file(server, write):
    secret = write("game.yaml", "secret").resolve().as_posix()
    paths = ["/game.yaml", "/../server.py", "/%2e%2e/server.py", "/pictures/../game.yaml"]
    paths += [f"/{secret}", f"/pictures/{secret}", "/pictures/", "/news/-1", "/news/" + "9" * 5000]
    assert [path for path in paths if ask(server, path)[0] != 404] == []
    assert ask(server, "/", "POST")[0] == 501


def test_no_script_but_its_own_can_run(server):
    for path in ("/", "/pictures/elf.svg"):
        policy = ask(server, path)[2]["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'; script-src 'self';")


def test_a_pdf_that_cannot_be_built_gives_its_errors_as_plain_text(server):
    status, body, headers = ask(server, "/game.pdf")
    assert (status, body) == (409, b"game.yaml:3: <b>bad</b>")
    assert headers.get_content_type() == "text/plain"


def test_news_waits_for_a_change_and_holds_only_that(server):
    version = json.loads(ask(server, "/news/0")[1])["version"]
    threading.Timer(0.05, partial(server.stage.show, sheets=Section([]))).start()
    assert json.loads(ask(server, f"/news/{version}")[1]) == {"version": version + 1, "sheets": []}


def test_what_stops_it_from_starting(server, run):
    def refusal(*words):
        result = run("preview", *words, "--no-browser")
        assert result.exit_code == 2
        return result.stderr

    assert "did you mean 'fuji'" in refusal("fujj")
    assert refusal("fuji", "--paper", "a44").startswith("--paper: unknown paper")
    assert refusal("fuji", "--port", server.port).startswith("--port: cannot listen on port")
