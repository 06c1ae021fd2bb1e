"""What a game of Kumppani says to its players."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from juiz.cards.kumppani.challenges import CardType, Challenge
from juiz.text import Text, worded

_DECIMALS = 4

INSTRUCTIONS = {
    CardType.MATCH: Text(
        "Cada um da dupla responde em segredo. Se as respostas forem iguais, a carta é de vocês.",
        "Each partner answers in secret. If the answers are the same, the card is yours.",
    ),
    CardType.TEAMWORK: Text(
        "Respondam juntos, sem repetir.", "Answer together, without repeating yourselves."
    ),
    CardType.TIME_CHALLENGE: Text(
        "Façam juntos, com criatividade. As outras equipes decidem se valeu.",
        "Do it together, and be creative. The other teams decide whether you did.",
    ),
    CardType.COMPLETE_THE_DRAWINGS: Text(
        "Cada um da dupla completa a figura em segredo e diz ao juiz o que desenhou. Se for a "
        "mesma coisa, a carta é de vocês.",
        "Each partner completes the figure in secret and tells the referee what it is. If it is "
        "the same thing, the card is yours.",
    ),
    CardType.DRAW_AND_GUESS: Text(
        "Cada equipe escolhe quem desenha: sem letras, símbolos, gestos nem sons. Ganha quem "
        "adivinhar primeiro.",
        "Each team picks an artist: no words, symbols, gestures or sounds. The first to guess "
        "wins.",
    ),
    CardType.CLOSEST_ANSWER: Text(
        "Todos escrevem um número em segredo. Ganha a dupla com os dois números mais próximos.",
        "Everyone writes a number in secret. The pair with the closest two numbers wins.",
    ),
    CardType.SAME_ANSWERS: Text(
        "Todos respondem em segredo. Ganha a dupla com mais respostas iguais.",
        "Everyone answers in secret. The pair with the most identical answers wins.",
    ),
}
ANSWER_LABELS = {
    CardType.MATCH: Text("Sua resposta", "Your answer"),
    CardType.CLOSEST_ANSWER: Text("Seu número", "Your number"),
    CardType.COMPLETE_THE_DRAWINGS: Text("O que você desenhou?", "What did you draw?"),
}

WHO_STARTS = Text("Que dupla se conheceu há menos tempo?", "Which pair met most recently?")
TURN = Text("Vez de {team}.", "{team} to play.")
STATUS = {
    "opening": WHO_STARTS,
    "drawing": TURN,
    "reading": Text("Leiam a carta e preparem-se.", "Read the card and get ready."),
    "playing": Text("Valendo!", "Go!"),
    "telling": Text("Contem ao juiz o que responderam.", "Tell the referee what you answered."),
    "voting": Text("{team} cumpriram o desafio?", "Did {team} meet the challenge?"),
    "duel": Text("Pedra, papel ou tesoura?", "Rock, paper or scissors?"),
    "over": Text("Vitória de {team}!", "{team} won!"),
}
"""By phase. In the review, the result takes its place."""

PAIR = Text("Jogam {team}.", "{team} will play.")
STOLE = Text("{team} roubaram uma amarela de {victim}!", "{team} stole a yellow from {victim}!")
IGNORED = Text("{team} ignoraram o desafio.", "{team} ignored the challenge.")
DREW = Text("{name} lê a carta: {type}.", "{name} reads the card: {type}.")
ARTIST = Text("{name} vai desenhar.", "{name} will draw.")
PAUSED = Text("{name} parou a ampulheta.", "{name} stopped the hourglass.")
QUOTED = Text("{text}", "{text}")
SAID = Text("{name}: {text}", "{name}: {text}")
COUNTS = Text("✔ {text} — {why}", "✔ {text} — {why}")
DOES_NOT_COUNT = Text("✘ {text} — {why}", "✘ {text} — {why}")
IN_DOUBT = Text("? {text} — {why}", "? {text} — {why}")
PROBABLY = Text("{why} Mas o juiz não tem certeza.", "{why} But the referee is not sure.")
REPEATED = Text("Repete {text}.", "It repeats {text}.")
SAME_PLAYER = Text("Os dois escolheram {name}.", "Both chose {name}.")
TWO_PLAYERS = Text("São duas pessoas: {one} e {other}.", "Those are two people: {one} and {other}.")
UNANSWERED = Text("✘ {answers} — Faltou resposta.", "✘ {answers} — An answer is missing.")
DISTANCE = Text("{answers} — Diferença: {distance}.", "{answers} — Distance: {distance}.")
RIGHT_GUESS = Text("✔ {name}: {text} — acertou!", "✔ {name}: {text} — that is it!")
HIT = Text("✔ {hitter} acertou!", "✔ {hitter} guessed it!")
IT_WAS = Text("Era: {secret}.", "It was: {secret}.")
SHEET = Text("Gabarito: {answers}.", "Answer sheet: {answers}.")
VOTED = Text("Voto de {team}: {vote}.", "{team} vote: {vote}.")
WOULD_WIN = Text("A carta vai para {team}.", "The card goes to {team}.")
NOBODY_WOULD_WIN = Text("Ninguém leva a carta.", "Nobody gets the card.")
BLUE_TIE = Text("Empate: ninguém leva a carta.", "A tie: nobody gets the card.")
YELLOW_TIE = Text("Empate: vai para o jokenpô.", "A tie: it goes to rock-paper-scissors.")
DISPUTED = Text("{name} não aceita o resultado.", "{name} disputes the result.")
DUEL = Text(
    "Jokenpô, melhor de três: {one} contra {other}.",
    "Rock-paper-scissors, best of three: {one} against {other}.",
)
TIED_VOTE = Text("A votação empatou.", "The vote was tied.")
THROWN = Text(
    "{team}: {one} × {rival}: {other} ({score})", "{team}: {one} × {rival}: {other} ({score})"
)
CREDITED = Text(
    "{name} corrigiu: quem acertou foi {hitter}.", "{name} corrected it: {hitter} guessed it."
)
REOPENED = Text("{name} quer rever a última carta.", "{name} went back to the last card.")
DISCARDED = Text("Carta descartada.", "Card discarded.")
WON_BLUE = Text("{team} ganharam uma carta azul.", "{team} won a blue card.")
WON_YELLOW = Text(
    "{team} ganharam uma carta amarela: {count} de {goal}.",
    "{team} won a yellow card: {count} of {goal}.",
)

_HOURGLASS = Text("ampulheta: {seconds} s", "hourglass: {seconds} s")
_TALK = {True: Text("pode conversar", "you may talk"), False: Text("sem conversa", "no talking")}
_PAPER = Text("papel e caneta", "pen and paper")
_CORRECT = {
    True: Text("tem de estar certo", "must be correct"),
    False: Text("não precisa estar certo", "need not be correct"),
}


def together(names: Sequence[str]) -> Text:
    first = ", ".join(names[:-1])
    return Text(f"{first} e {names[-1]}", f"{first} and {names[-1]}")


def side_by_side(names: Iterable[str], answers: Iterable[str | None]) -> str:
    return " · ".join(f"{name}: {text or '…'}" for name, text in zip(names, answers, strict=True))


def number(value: int | Fraction) -> Text:
    whole, part = divmod(round(abs(value) * 10**_DECIMALS), 10**_DECIMALS)
    english = f"{'-' * (value < 0)}{whole:,}.{part:0{_DECIMALS}}".rstrip("0").rstrip(".")
    return Text(english.translate(str.maketrans(",.", ".,")), english)


def sheet(card: Challenge) -> str:
    return "; ".join(" / ".join(answers) for answers in card.sheet)


def symbols(card: Challenge, seconds: int, *, on_paper: bool) -> Iterator[Text]:
    if seconds:
        yield worded(_HOURGLASS, seconds=seconds)
    yield _TALK[card.talk]
    if card.paddles and on_paper:
        yield _PAPER
    if card.must_be_correct or card.sheet:
        yield _CORRECT[card.must_be_correct]
