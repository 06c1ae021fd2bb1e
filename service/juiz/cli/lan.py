"""Tell the living room where the service is."""

from argparse import Namespace
from ipaddress import ip_address

from juiz.cli.common import CommandError
from juiz.text import Text

EVERY_ADDRESS = "0.0.0.0"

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
_NO_PORT = Text("--lan precisa de uma porta fixa", "--lan needs a fixed port")


def local_addresses() -> list[str]:
    """The likeliest first: homes use 192.168, while containers and VPNs take 172 and 10."""
    import ifaddr

    found = [
        ip_address(ip.ip)
        for one in ifaddr.get_adapters()
        for ip in one.ips
        if isinstance(ip.ip, str)
    ]
    private = [
        str(ip) for ip in found if ip.is_private and not (ip.is_loopback or ip.is_link_local)
    ]
    return sorted(private, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))


def announce(arguments: Namespace) -> str:
    """Prints the address with its QR code, and gives it."""
    import segno

    language = arguments.language
    addresses = local_addresses() if arguments.host in (None, EVERY_ADDRESS) else [arguments.host]
    if not (addresses and arguments.port):
        raise CommandError(_NO_PORT if addresses else _NO_NETWORK)
    url = f"http://{addresses[0]}:{arguments.port}"
    segno.make_qr(f"{url}/#play").terminal(compact=True)
    if addresses[1:]:
        print(_OTHERS.format(language, addresses=", ".join(addresses[1:])))
    print(_INVITATION.format(language, url=f"{url}/#play"), flush=True)
    return url
