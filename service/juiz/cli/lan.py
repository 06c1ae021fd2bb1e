"""Tell the living room where the service is."""

from argparse import Namespace
from ipaddress import ip_address

from juiz.cli.common import CommandError
from juiz.text import Text

EVERY_ADDRESS = "0.0.0.0"
_IP_VERSIONS = {None: 4, EVERY_ADDRESS: 4, "::": 6}

_INVITATION = Text(
    "No mesmo Wi-Fi, aponte a câmera do celular para o código ou abra {url}",
    "On the same Wi-Fi, point a phone's camera at the code or open {url}",
)
_OTHERS = Text(
    "Se não abrir, repita com --host e outro endereço deste computador: {addresses}",
    "If it does not open, run again with --host and another of this computer's: {addresses}",
)
_NO_NETWORK = Text(
    "este computador não está em uma rede local; conecte-o ao Wi-Fi, ou use --host",
    "this computer is on no local network; connect it to the Wi-Fi, or use --host",
)
_NO_IPV6 = Text(
    "este computador não tem endereço IPv6 na rede; tire --host",
    "this computer has no IPv6 address on the network; drop --host",
)
_NO_PORT = Text("--lan precisa de uma porta fixa", "--lan needs a fixed port")


def local_addresses(version: int) -> list[str]:
    """The likeliest first: homes use 192.168, while containers and VPNs take 172 and 10."""
    import ifaddr

    found = [
        ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0])
        for one in ifaddr.get_adapters()
        for ip in one.ips
    ]
    # A home's IPv6 addresses are often global ones.
    local = [ip for ip in found if ip.version == version and (ip.is_private or version == 6)]
    usable = [str(ip) for ip in local if not (ip.is_loopback or ip.is_link_local)]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))


def announce(arguments: Namespace) -> str:
    """Prints the address with its QR code, and gives it."""
    import segno

    language = arguments.language
    version = _IP_VERSIONS.get(arguments.host)
    addresses = local_addresses(version) if version else [arguments.host]
    if not addresses:
        raise CommandError(_NO_IPV6 if version == 6 else _NO_NETWORK)
    if not arguments.port:
        raise CommandError(_NO_PORT)
    host = f"[{addresses[0]}]" if ":" in addresses[0] else addresses[0]
    url = f"http://{host}:{arguments.port}"
    segno.make_qr(f"{url}/#play").terminal(compact=True)
    if addresses[1:]:
        print(_OTHERS.format(language, addresses=", ".join(addresses[1:])))
    print(_INVITATION.format(language, url=f"{url}/#play"), flush=True)
    return url
