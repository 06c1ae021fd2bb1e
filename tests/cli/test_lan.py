"""`juiz serve --lan`, up to the moment that it would listen."""

import os

import ifaddr
import pytest


@pytest.fixture
def serve_on(juiz, referee, monkeypatch):
    def run(addresses, *options):
        listened = []
        ips = [ifaddr.IP((ip, 0, 0) if ":" in ip else ip, 24, ip) for ip in addresses]
        adapters = [ifaddr.Adapter(ip.nice_name, ip.nice_name, [ip]) for ip in ips]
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


@pytest.mark.parametrize("host", ["::", "fd00::7"])
def test_an_ipv6_address_is_one_that_a_phone_can_open(serve_on, host):
    output = serve_on(["::1", "fe80::1", "192.168.0.7", "fd00::7"], "--lan", "--host", host)[1]
    assert "http://[fd00::7]:8000/#play" in output


def test_without_ipv6_it_says_so(serve_on):
    status, _, errors, listened = serve_on(["::1", "192.168.0.7"], "--lan", "--host", "::")
    assert (status, "IPv6" in errors, listened) == (2, True, [])


def test_without_a_network_it_says_so(serve_on):
    status, _, errors, listened = serve_on(["127.0.0.1"], "--lan")
    assert (status, "rede local" in errors, listened) == (2, True, [])


def test_without_it_the_service_stays_on_loopback(serve_on):
    assert serve_on(["192.168.0.7"])[-1] == [("127.0.0.1", 8000)]
