"""What the terminal says around a game of Passa Palavras."""

from juiz.games.passa.keywords import Fate
from juiz.text import Text

RULES = {
    "cooperative": Text(
        "Acertem juntos uma palavra de cada categoria antes que o tempo acabe.",
        "Together, hit one keyword of each category before time runs out.",
    ),
    "dynamic": Text(
        "São doze palavras, sem relógio: vence quem acertar mais.",
        "Twelve keywords and no clock: whoever hits the most wins.",
    ),
    "expert": Text(
        "Escreva dicas para três palavras; quem passa e quem acerta ganham uma carta cada.",
        "Write clues for three keywords; the giver and the hitter each win a card.",
    ),
}
CLUE_RULE = Text(
    "Toda dica começa com uma das letras sorteadas e não usa a palavra, derivadas nem traduções.",
    "Every clue starts with a drawn letter, and is not the keyword, a derivative or a translation.",
)
AS_ANOTHER = Text(
    "Para falar por outro jogador do mesmo lado, comece com o nome: Ana: poodle",
    "To speak for another player on the same side, start with the name: Ana: poodle",
)
ROW = Text("Linha secreta: {row}", "Secret row: {row}")
HAND_OVER = Text(
    "Passe o teclado para {name}. Os outros não olham! Enter para ver. ",
    "Pass the keyboard to {name}. Nobody else may look! Enter to see. ",
)
ALL_AGREE = Text("{swap}: todos concordam? (s/n) ", "{swap}: does everyone agree? (y/n) ")
ASK_REFEREE = Text(
    "Relógio parado. Uma dica, ou ? e um palpite (Enter volta): ",
    "Clock stopped. A clue, or ? and a guess (Enter goes back): ",
)
WHO_GUESSED = Text(
    "De quem é o palpite? Comece com o nome: {name}: {text}",
    "Whose guess is it? Start with the name: {name}: {text}",
)
CLUE_FIRST = Text("Dê uma dica primeiro.", "Give a clue first.")
CHOOSE = Text(
    "{keyword} é uma descrição: digite a resposta que você vai passar.",
    "{keyword} is a description: type the answer that you will give clues for.",
)
GIVE_CLUES = Text("Digite suas dicas.", "Type your clues.")
ENTER_HANDS_OVER = Text("Enter vazio passa o teclado.", "An empty Enter passes the keyboard.")
WRITE_CLUES = Text(
    "Digite dicas. Um número muda de carta; Enter vazio vai à próxima e, na última, termina.",
    "Type clues. A number changes card; an empty Enter goes to the next and, on the last, ends.",
)
WRITE_ON_PAPER = Text(
    "Escrevam as dicas no papel. Enter quando todos terminarem.",
    "Write your clues on paper. Enter when everyone has finished.",
)
GUESS = Text("Digite seu palpite.", "Type your guess.")
ENTER_PASSES = Text("Enter vazio: não sei.", "An empty Enter: no idea.")
ENTER_AGREES = Text("Enter vazio aceita a troca; :n recusa.", "An empty Enter agrees; :n declines.")
GUESSING_ORDER = Text("Ordem dos palpites: {names}", "Order of guesses: {names}")
WAITING = Text("Aguardando…", "Waiting…")
COULD_HAVE_SAID = Text("    Dava para dizer: {clues}", "    You could have said: {clues}")
TO_REVIEW = Text("Palavras para conhecer melhor:", "Keywords to get to know:")
UNSOLVED = Text("ninguém acertou", "nobody hit it")
FATES: dict[Fate | None, Text] = {
    Fate.UNKNOWN: Text("desconhecida", "unknown"),
    Fate.SWAPPED: Text("trocada", "swapped"),
}
