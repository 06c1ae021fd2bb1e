"""What the page on deploying tells an operator to do."""

import json
import re
import shutil
import socket
import ssl
import subprocess
import time
from pathlib import Path

import httpx
import pytest

from juiz.language.model_download import RELEASE

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/deploying.md").read_text(encoding="utf-8")
CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=juiz "
    "-addext subjectAltName=IP:127.0.0.1 -keyout example.org.key -out example.org.pem"
)


@pytest.fixture
def proxied(serve, tmp_path):
    """Gives a client of the page's own nginx configuration, and the server behind it."""
    if not (nginx := shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")):
        pytest.skip("needs nginx")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url = f"https://127.0.0.1:{port}/juiz"
    server = serve(f"sqlite:///{tmp_path}/rooms.sqlite", 0, "--public-url", url, "--log-requests")
    subprocess.run(CERTIFICATE.split(), cwd=tmp_path, check=True, capture_output=True)
    site = re.search(r"```nginx\n(.*?)```", PAGE, re.S)[1].replace("/etc/ssl", str(tmp_path))
    site = site.replace(":8000", f":{server.port}").replace(" 443", f" 127.0.0.1:{port}")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {tmp_path}/{kind};" for kind in kinds)
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {tmp_path}/pid; error_log stderr; events {{}}"
        f"http {{ access_log off; {folders} {site} }}"
    )
    trust = ssl.create_default_context(cafile=tmp_path / "example.org.pem")
    with (
        subprocess.Popen([nginx, "-c", tmp_path / "nginx.conf"]) as proxy,
        httpx.Client(base_url=url, verify=trust, timeout=30, trust_env=False) as client,
    ):
        try:
            while not (tmp_path / "pid").exists():
                assert proxy.poll() is None
                time.sleep(0.05)
            yield client, server
        finally:
            proxy.terminate()


def test_the_pages_the_docs_and_a_room_work_behind_nginx(proxied):
    client, server = proxied
    for address in ("../juiz", "docs"):
        page = client.get(client.base_url.join(address), follow_redirects=True)
        links = re.findall(r"""(?:href=|src=|url: )["']([^"']+)""", page.text)
        assert {client.get(page.url.join(link)).status_code for link in links} == {200}

    host = client.post("/rooms", json={"name": "Ana"}).json()
    code, seat = host["room"]["code"], {"Authorization": f"Bearer {host['token']}"}
    invitation = client.get(f"/rooms/{code}/invitation").json()
    assert invitation["url"] == f"{client.base_url}#room={code}"
    with client.stream("GET", f"/rooms/{code}/events", headers=seat) as events:
        views = (json.loads(line[5:]) for line in events.iter_lines() if line.startswith("data:"))
        assert len(next(views)["seats"]) == 1
        client.post(f"/rooms/{code}/seats", json={"name": "Bia"})
        assert len(next(views)["seats"]) == 2

    # Several times, since a refusal races with the rest of the upload.
    for _ in range(30):
        large = client.post("/check-cards", content=b"x" * 2_000_000)
        assert (large.status_code, large.headers["Content-Type"]) == (413, "application/json")
    assert client.get("/metrics").status_code == 403
    log = server.log.read_text()
    assert '"route": "/rooms/{code}/invitation", "status": 200' in log
    assert code not in log


def test_the_image_fetches_the_model_that_the_command_does():
    assert f"={RELEASE.url}#sha256={RELEASE.sha256}\n" in (ROOT / "Dockerfile").read_text()
