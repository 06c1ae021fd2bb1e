"""`juiz serve --lan`, up to the moment that it would listen."""

import os

import ifaddr
import pytest


@pytest.fixture
def serve_on(juiz, referee, monkeypatch):
    def run(addresses, *options):
        listened = []
        adapters = [ifaddr.Adapter(ip, ip, [ifaddr.IP(ip, 24, ip)]) for ip in addresses]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr("juiz.api.server.serve", lambda *where: listened.append(where[:2]))
        return *juiz("serve", *options), listened

    return run


def test_it_shows_the_home_network_s_address_and_invitations_use_it(serve_on, client):
    status, output, _, listened = serve_on(["127.0.0.1", "172.17.0.1", "192.168.0.7"], "--lan")
    assert (status, listened) == (0, [("0.0.0.0", 8000)])
    assert "http://192.168.0.7:8000/#play" in output
    assert "█" in output
    assert os.environ["JUIZ_PUBLIC_URL"] == "http://192.168.0.7:8000"
    invitation = client.get("/rooms/bcdfg/invitation").json()
    assert invitation["url"] == "http://192.168.0.7:8000/#room=BCDFG"


def test_without_a_network_it_says_so(serve_on):
    status, _, errors, listened = serve_on(["127.0.0.1"], "--lan")
    assert (status, "rede local" in errors, listened) == (2, True, [])


def test_without_it_the_service_stays_on_loopback(serve_on):
    assert serve_on(["192.168.0.7"])[-1] == [("127.0.0.1", 8000)]
