"""What a line typed at `juiz referee` asks for."""

from enum import Enum

from juiz.text import Text
from juiz_lexicon.folding import fold

HELP = Text(
    """Digite uma dica, ou um palpite com ? (poodle?).
  :p :palavra TEXTO      nova palavra-chave      :l :letras PXD       novas letras
  :c :categoria NOME     escolhe o sentido       :e :escolha TEXTO    resposta de uma descrição
  :a :aceitar, :r :recusar PALPITE   :permitir, :proibir DICA   a mesa decide; sem texto, o último
  :salvar [ARQUIVO.lex]  guarda as decisões      :? :ajuda            :q :sair""",
    """Type a clue, or a guess with ? (poodle?).
  :k :keyword TEXT       a new keyword           :l :letters PXD      new letters
  :c :category NAME      pick the sense          :chosen TEXT         the answer to a description
  :a :accept, :r :reject GUESS   :allow, :ban CLUE   the table decides; with no text, the last one
  :save [FILE.lex]       keep those rulings      :? :help             :q :quit""",
)


class Order(Enum):
    """Any start of a name will do, and means the first here that has it."""

    KEYWORD = Text("palavra-chave", "keyword")
    LETTERS = Text("letras", "letters")
    CATEGORY = Text("categoria", "category")
    CHOSEN = Text("escolha", "chosen")
    ACCEPT = Text("aceitar", "accept")
    REJECT = Text("recusar", "reject")
    ALLOW = Text("permitir", "allow")
    BAN = Text("proibir", "ban")
    QUIT = Text("sair", "quit")
    SAVE = Text("salvar", "save")
    HELP = Text("ajuda", "help")

    @property
    def field(self) -> str:
        return self.value.en


def parse_order(line: str) -> tuple[Order, str] | None:
    """`:letras PXD`, `/l PXD` or a lone `?`. One that is not known asks for help."""
    if line == "?":
        return Order.HELP, ""
    if not line.startswith((":", "/")):
        return None
    word, _, value = line[1:].strip().partition(" ")
    said = fold(word)
    named = (one for one in Order if said and any(fold(n).startswith(said) for n in one.value))
    return next(named, Order.HELP), value.strip()
