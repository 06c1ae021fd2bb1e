"""`juiz serve`."""

import os
from argparse import Namespace

from juiz import settings
from juiz.cli import lan
from juiz.cli.common import Command, CommandError, Exit, between, lexicon_files, open_referee
from juiz.text import Text

_MOST_WORKERS = 256
_LOOPBACK = "127.0.0.1"
_NO_FOLDER = Text("a pasta das casas não existe: {folder}", "no such folder of houses: {folder}")


def add_commands(root: Command) -> None:
    serve = root.command("serve", Text("inicia o serviço HTTP", "start the HTTP service"), _serve)
    serve.option("--host", Text(f"padrão: {_LOOPBACK}", f"default: {_LOOPBACK}"))
    serve.option(
        "--lan",
        Text(
            "abre para a rede local e mostra o endereço e o QR para os celulares",
            "open to the local network, and show the address and QR code for phones",
        ),
        action="store_true",
    )
    serve.option(
        "--port",
        Text("padrão: %(default)s", "default: %(default)s"),
        type=between(0, 65535),
        default=8000,
    )
    serve.option(
        "--workers",
        Text("número de processos", "how many processes"),
        type=between(1, _MOST_WORKERS),
        default=1,
    )
    serve.option(
        "--cors",
        Text(
            "origem que pode chamar do navegador; pode repetir (ou JUIZ_CORS_ORIGINS)",
            "an origin that may call from a browser; may be repeated (or JUIZ_CORS_ORIGINS)",
        ),
        action="append",
        metavar="ORIGIN",
    )
    serve.option(
        "--houses",
        Text(
            "pasta em que cada NOME.lex traz as palavras de uma casa (ou JUIZ_HOUSES)",
            "a folder in which each NAME.lex holds one house's words (or JUIZ_HOUSES)",
        ),
        metavar="FOLDER",
    )
    serve.option(
        "--public-url",
        Text(
            "o endereço do serviço atrás de um proxy, com seu prefixo (ou JUIZ_PUBLIC_URL)",
            "the service's address behind a proxy, with its prefix (or JUIZ_PUBLIC_URL)",
        ),
        metavar="URL",
    )
    serve.option(
        "--log-requests",
        Text(
            "uma linha de JSON por pedido, sem o que foi enviado (ou JUIZ_LOG_REQUESTS=1)",
            "a line of JSON a request, with nothing that was sent (or JUIZ_LOG_REQUESTS=1)",
        ),
        action="store_true",
    )
    serve.takes_lexicon()


def _serve(arguments: Namespace) -> Exit:
    # A bad lexicon or a missing model fails here, once and clearly, and not in every worker.
    open_referee(arguments)
    settings.LEXICON_FILES.set(os.pathsep.join(lexicon_files(arguments)))
    if arguments.houses:
        settings.HOUSES.set(arguments.houses)
    if (folder := settings.HOUSES.get()) and not folder.is_dir():
        raise CommandError(_NO_FOLDER, folder=folder)
    if arguments.cors:
        settings.CORS_ORIGINS.set(",".join(arguments.cors))
    if arguments.lan:
        settings.PUBLIC_URL.set(lan.announce(arguments))
    if arguments.public_url:
        settings.PUBLIC_URL.set(arguments.public_url)
    if arguments.log_requests:
        settings.LOG_REQUESTS.set("1")
    # A bad one must fail the start, and not a later request.
    for setting in (settings.CORS_ORIGINS, settings.PUBLIC_URL, settings.WORK_FACTOR):
        setting.get()
    host = arguments.host or (lan.EVERY_ADDRESS if arguments.lan else _LOOPBACK)

    from juiz.api.server import serve

    try:
        serve(host, arguments.port, arguments.workers)
    except SystemExit as stop:
        # uvicorn has said why, as when the port is taken.
        return Exit.FAILED if stop.code else Exit.YES
    return Exit.YES
