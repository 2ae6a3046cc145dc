"""The service, over real connections."""

import json
import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from subprocess import PIPE

import httpx
import psutil
import pytest

from tests.hammer.conftest import ODD_NAME
from tests.provers.stand_ins import eventually

GOAL = {"problem": "fof(goal, conjecture, r(a))."}
TOKEN = "0123456789abcdef"


def test_rank_agrees_with_the_command(premsel, demo, serve):
    client, snapshot = serve(demo), demo.snapshot()
    name, statement = snapshot.names[150], snapshot.statements[150]
    asked = {"problem": f"fof(g, conjecture, {statement}).", "before": name, "n": 20}
    [ranking] = client.post("/api/rank", json=asked).json()
    expected = premsel("rank", name, "--ranker", "knn", "-n", 20).out.partition(":")[2].split()
    assert [premise["name"] for premise in ranking["premises"]] == expected


def test_a_stream_has_the_attempts_and_then_the_answer(chain, serve):
    lines = serve(chain).post("/api/prove/stream", json=GOAL | {"before": "last"}).iter_lines()
    attempt, answer = map(json.loads, lines)
    assert attempt["attempt"]["status"] == "proved"
    assert answer["answer"]["status"] == "Theorem"


def test_looking_up_formulas_proofs_graphs_and_passes(premsel, chain, serve):
    premsel("reprove", "--prover", "z3")
    client = serve(chain)

    def get(path, **parameters):
        return client.get(f"/api/{path}", params=parameters).raise_for_status().json()

    assert [found["name"] for found in get("formulas", q="ST r(")] == ["step", "last"]
    assert get("formulas", q="' OR 1=1 --") == get("formulas", q="%") == []
    assert get("formula", name=ODD_NAME)["used_by"] == ["middle"]
    proofs = get("formula", name="last")["proofs"]
    assert [(p["is_human"], p["pass_number"], p["premises"]) for p in proofs] == [
        *[(True, None, ["step", "middle"]), (False, 1, ["step", "middle"])]
    ]
    assert get("graph", name="last")["levels"] == [["last"], ["middle", "step"], [ODD_NAME, "base"]]
    assert [row["gained"] for row in get("passes")] == [2]
    assert client.get("/api/formula", params={"name": "nope"}).status_code == 404
    assert "/api/prove" in client.get("/openapi.json").json()["paths"]


def test_it_remembers_what_it_saved_and_follows_other_writers(premsel, chain, serve, write):
    client = serve(chain, save=True)
    asked = {"problem": "fof(h, hypothesis, p(c)). fof(g, conjecture, r(c)).", "save": True}
    assert client.post("/api/prove", json=asked).json()[0]["saved_as"] == "g"
    assert client.get("/api/library").json()["formulas"] == 7
    premsel("import", write("more.p", "fof(more, axiom, u)."))
    eventually(lambda: client.get("/api/library").json()["formulas"] == 8)


def test_refusals_say_why(chain, serve, write):
    client = serve(chain, max_bytes=2000, max_seconds=5)
    included = write("secret.p", "fof(secret, conjecture, p).")
    two = GOAL["problem"] * 2
    for path in ("/api/prove", "/api/prove/stream"):
        for status, cause, request in [
            (403, "Host", {"json": GOAL, "headers": {"Host": "other.example"}}),
            (403, "Origin", {"json": GOAL, "headers": {"Origin": "http://other.example"}}),
            (403, "Origin", {"json": GOAL, "headers": {"Origin": "http://127.0.0.1:1"}}),
            (403, "--save", {"json": GOAL | {"save": True}}),
            (413, "2,000 bytes", {"content": b" " * 2001}),
            (413, "2,000 bytes", {"content": iter([b" " * 1500] * 2)}),
            (400, "include is not allowed", {"json": {"problem": f"include('{included}')."}}),
            (400, "problem:2:", {"json": {"problem": "\nfof(g, conjecture, ))."}}),
            (400, "5 s", {"json": {"problem": two, "seconds": 3}}),
            (400, "ranks with: knn", {"json": GOAL | {"ranker": f"file(path={included})"}}),
            (422, "seconds", {"json": GOAL | {"seconds": -1}}),
            (422, "prover", {"json": GOAL | {"prover": "mine.toml"}}),
        ]:
            response = client.post(path, **request)
            assert (response.status_code, cause in response.json()["detail"]) == (status, True)


def test_a_token_guards_the_api_and_any_other_address_needs_one(premsel, chain, serve):
    client = serve(chain, token=TOKEN, allowed_hosts=["Hammer.example"])
    for given, status in [("none", 401), (f"Bearer {TOKEN}x", 401), (f"Bearer {TOKEN}", 200)]:
        headers = {"Authorization": given, "Host": "hammer.example:80"}
        assert client.get("/api/library", headers=headers).status_code == status
    assert "PREMSEL_TOKEN" in premsel("serve", "--host", "0.0.0.0", code=2).err
    assert "16 or more" in premsel("serve", "--token", "short", code=2).err
    assert "cannot listen" in premsel("serve", "--port", client.base_url.port, code=2).err


@pytest.mark.parametrize("path", ["/api/prove", "/api/prove/stream"])
def test_a_client_that_leaves_frees_its_provers_and_its_place(chain, serve, spinner, path):
    portfolio, provers = spinner(999)
    client = serve(chain, portfolio=portfolio, queue=0, max_seconds=999)
    connections = [HTTPConnection("127.0.0.1", client.base_url.port) for _ in range(2)]
    for connection in connections:
        body = json.dumps(GOAL | {"seconds": 999})
        connection.request("POST", path, body, {"Content-Type": "application/json"})
    eventually(lambda: len(provers()) == 2)
    refused = client.post(path, json=GOAL)
    assert (refused.status_code, "Retry-After" in refused.headers) == (503, True)
    assert client.post("/api/rank", json=GOAL).is_success
    for connection in connections:
        connection.close()
    eventually(lambda: not provers())
    eventually(lambda: client.post(path, json=GOAL | {"seconds": 0.05}).is_success)


def test_stopping_the_command_refuses_what_is_under_way_and_ends_its_provers(chain, spinner):
    portfolio, provers = spinner(999)
    command = [
        sys.executable,
        "-m",
        "premsel.cli",
        "serve",
        "--port",
        "0",
        "--portfolio",
        portfolio,
    ]
    with psutil.Popen(command, stderr=PIPE, text=True) as service, ThreadPoolExecutor() as pool:
        try:
            url = next(line.split()[-1] for line in service.stderr if "http://" in line)
            asked = {"json": GOAL | {"seconds": 60}, "timeout": 120, "trust_env": False}
            reply = pool.submit(httpx.post, f"{url}api/prove", **asked)
            eventually(provers)
        finally:
            service.terminate()
        assert reply.result().status_code == 503
        assert "Traceback" not in service.communicate()[1]
    eventually(lambda: not provers())


def test_fifty_clients_get_their_own_answer_or_a_refusal(chain, serve):
    url, together = serve(chain, queue=20).base_url.join("/api/prove"), threading.Barrier(50)

    def ask(number):
        """Odd clients have the hypothesis that their goal needs; even ones have another's."""
        text = f"fof(h{number}, axiom, s(c{number | 1})). fof(g{number}, conjecture, t(c{number}))."
        with httpx.Client(timeout=120, trust_env=False) as client:
            together.wait()
            return client.post(url, json={"problem": text, "seconds": 60, "minimize": False})

    with ThreadPoolExecutor(50) as pool:
        responses = list(pool.map(ask, range(50)))
    assert sum(response.is_success for response in responses) >= 22
    for number, response in enumerate(responses):
        if response.status_code != 503:
            [answer] = response.json()
            used = [premise["name"] for premise in answer["premises"]]
            expected = (
                ("Theorem", ["spare", f"h{number}"]) if number % 2 else ("CounterSatisfiable", [])
            )
            assert (answer["conjecture"], answer["status"], used) == (f"g{number}", *expected)
    eventually(lambda: not any(isinstance(t, threading.Timer) for t in threading.enumerate()))
    assert not [child for child in psutil.Process().children(True) if child.name() == "z3"]


@pytest.mark.parametrize("first", [b"", b"GET /api/library HTTP/1.1\r\nHost: localhost\r\n\r\n"])
def test_a_client_that_sends_half_its_headers_is_dropped(serve, chain, monkeypatch, first):
    monkeypatch.setattr("premsel.server.access.UPLOAD_SECONDS", 0.5)
    url = serve(chain).base_url
    with socket.create_connection((url.host, url.port), timeout=60) as client:
        client.sendall(first)
        answer = client.recv(1) if first else b""
        client.sendall(b"GET / HTTP/1.1\r\nHo")
        answer += b"".join(iter(lambda: client.recv(4096), b""))
    assert answer.count(b"200 OK") == bool(first)


def test_the_graph_of_a_mistyped_name_is_refused(serve, chain):
    assert serve(chain).get("/api/graph", params={"name": "typo"}).status_code == 404
