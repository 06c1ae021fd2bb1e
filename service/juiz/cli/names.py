"""The Portuguese names of the commands, their options and what they take."""

from unidecode import unidecode

from juiz.text import Language

# With no dashes before them: `letters` is an option, its value in the help and a request's field.
PORTUGUESE = {
    "accept": "aceitar",
    "against": "contra",
    "allow": "permitir",
    "aloud": "em-voz-alta",
    "ban": "proibir",
    "category": "categoria",
    "check": "conferir",
    "check-cards": "conferir-cartas",
    "chosen": "escolha",
    "clock": "relógio",
    "clue": "dica",
    "command": "comando",
    "deck": "baralho",
    "encoding": "codificação",
    "explain": "explicar",
    "file": "arquivo",
    "folder": "pasta",
    "givers": "quem-dá-dicas",
    "guess": "palpite",
    "help": "ajuda",
    "host": "endereço",
    "houses": "casas",
    "install": "instalar",
    "keyword": "palavra-chave",
    "lan": "rede-local",
    "language": "idioma",
    "letters": "letras",
    "lexicon": "léxico",
    "log-requests": "registrar-pedidos",
    "mark": "sigla",
    "match": "comparar",
    "minutes": "minutos",
    "mode": "modo",
    "model": "modelo",
    "name": "nome",
    "names": "nomes",
    "no-backs": "sem-versos",
    "no-blanks": "sem-cartas-em-branco",
    "origin": "origem",
    "output": "saída",
    "play": "jogar",
    "players": "jogadores",
    "port": "porta",
    "print-cards": "imprimir-cartas",
    "public-url": "url-pública",
    "referee": "julgar",
    "reject": "recusar",
    "report": "relatório",
    "resume": "continuar",
    "save-ink": "poupar-tinta",
    "seconds": "segundos",
    "seed": "semente",
    "separator": "separador",
    "serve": "servir",
    "shift-x": "deslocar-x",
    "shift-y": "deslocar-y",
    "strict": "rigoroso",
    "suggest": "sugerir",
    "text": "texto",
    "timeout": "espera",
    "version": "versão",
    "word": "palavra",
    "workers": "processos",
}


def spellings(name: str, language: Language) -> list[str]:
    """Every way to type a command or an option. The first is the one that help shows."""
    bare = name.removeprefix("--")
    portuguese = name.removesuffix(bare) + PORTUGUESE.get(bare, bare)
    first = name if language == "en" else unidecode(portuguese)
    return list(dict.fromkeys([first, name, unidecode(portuguese), portuguese]))


def shown(name: str, language: Language) -> str:
    return name if language == "en" else PORTUGUESE.get(name, name)
