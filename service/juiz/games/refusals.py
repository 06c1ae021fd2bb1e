"""Why a game turns down its settings, a move or a stored log. No message holds a secret."""

from enum import Enum

from juiz.errors import JuizError
from juiz.text import Text


class GameRefusal(Enum):
    """Each name, in lower case, is a stable error code."""

    UNKNOWN_MODE = Text("O modo deve ser um destes: {modes}.", "The mode must be one of: {modes}.")
    PLAYER_COUNT = Text(
        "Este modo é para {fewest} a {most} jogadores.",
        "This mode is for {fewest} to {most} players.",
    )
    BAD_NAME = Text(
        "Cada jogador precisa de um nome só seu, de até {limit} caracteres.",
        "Each player needs a name of their own, of up to {limit} characters.",
    )
    BAD_TEAMS = Text(
        "Este modo pede ao menos 1 jogador para dar dicas e {guessers} para adivinhar.",
        "This mode needs at least 1 player to give clues and {guessers} to guess.",
    )
    BOT_ALOUD = Text(
        "Robôs não ouvem: eles só jogam partidas digitadas.",
        "Bots cannot hear: they play typed games only.",
    )
    NO_BOTS = Text("Robôs não jogam este jogo.", "Bots do not play this game.")
    BAD_CLOCK = Text(
        "O relógio deve ter de {shortest} segundos a {longest} minutos.",
        "The clock must be from {shortest} seconds to {longest} minutes.",
    )
    NO_CLOCK = Text("Este modo não tem relógio.", "This mode has no clock.")
    SMALL_DECK = Text(
        "Esta partida pede {count} {count:carta|cartas} de 8 palavras em cada categoria; "
        "faltam em {category}.",
        "This game needs {count} {count:card|cards} of 8 keywords in each category; "
        "{category} is short.",
    )
    FEW_YELLOW_CARDS = Text(
        "Com tantas equipes, o baralho precisa de ao menos {count} cartas amarelas.",
        "With this many teams, the deck needs at least {count} yellow cards.",
    )
    NO_SUCH_SEAT = Text("Esse lugar não existe na mesa.", "There is no such seat.")
    GAME_OVER = Text("A partida já terminou.", "The game is over.")
    NOT_NOW = Text("Você não pode fazer isso agora.", "You cannot do that at this point.")
    BAD_TARGET = Text(
        "Essa não é uma das opções de agora.", "That is not one of the present choices."
    )
    TOO_LATE = Text("Tarde demais: o jogo já seguiu adiante.", "Too late: the game has moved on.")
    NO_CLUES_YET = Text(
        "Agora não há carta com dicas para adivinhar.", "No card has clues to guess from right now."
    )
    PICTURE = Text(
        "Dicas são só palavras: tire o emoji ou a figura.",
        "Clues are words only: take out the emoji or picture.",
    )
    NO_CARDS = Text("Não há mais cartas para trocar.", "No card is left to swap for.")
    EMPTY_TEXT = Text("Escreva ao menos uma palavra.", "Write at least one word.")
    LONG_TEXT = Text("O texto passa de {limit} caracteres.", "The text is over {limit} characters.")
    NOT_A_NUMBER = Text(
        "Responda com um número, como 1.500, 2,5 ou doze.",
        "Answer with a number, written as in Portuguese: 1.500, 2,5 or doze.",
    )
    BAD_DRAWING = Text(
        "O traço não coube: um desenho tem de 1 a {limit} pontos, feitos na jogada de desenhar.",
        "The stroke did not fit: a drawing has 1 to {limit} points, made in the move that draws.",
    )
    LOG_FULL = Text(
        "A partida chegou ao limite de {limit} jogadas.",
        "The game has reached its limit of {limit} moves.",
    )
    NEWER_LOG = Text(
        "Esta partida foi salva por um juiz mais novo (formato {version}); atualize o juiz.",
        "This game was saved by a newer juiz (format {version}); upgrade juiz.",
    )
    BROKEN_LOG = Text(
        "Isto não é uma partida salva, ou ela está danificada.",
        "This is not a saved game, or it is damaged.",
    )


class RefusedError(JuizError, ValueError):
    """Whatever was refused changed nothing."""

    def __init__(self, refusal: GameRefusal, **details: object) -> None:
        super().__init__(refusal.name.lower(), refusal.value.bind(**details))
