"""`juiz model install`."""

from argparse import Namespace

from juiz.cli.common import Command, CommandError, Exit
from juiz.text import Text

_INSTALLED = Text("{name} está instalado.", "{name} is installed.")
_FAILED = Text(
    "não foi possível baixar {name}. O juiz funciona sem ele; JUIZ_MODEL aponta para outro modelo.",
    "could not download {name}. The referee rules without it; JUIZ_MODEL names another model.",
)


def add_commands(root: Command) -> None:
    model = root.command("model", Text("cuida do modelo do spaCy", "manage the spaCy model"))
    summary = Text("baixa e instala pt_core_news_lg", "download and install pt_core_news_lg")
    install = model.command("install", summary, _install)
    install.option(
        "--timeout",
        Text("desiste após tantos segundos sem resposta", "give up after so many silent seconds"),
        type=int,
        default=30,
        metavar="SECONDS",
    )


def _install(arguments: Namespace) -> Exit:
    from juiz.language.model_files import DEFAULT_MODEL, install_default_model

    if not install_default_model(arguments.timeout):
        raise CommandError(_FAILED, name=DEFAULT_MODEL)
    print(_INSTALLED.format(arguments.language, name=DEFAULT_MODEL))
    return Exit.YES
