"""Why a game turns down its settings, a move or a stored log. No message holds a secret."""

from enum import StrEnum

from juiz.errors import JuizError
from juiz.text import Text


class GameRefusal(StrEnum):
    UNKNOWN_MODE = "unknown_mode"
    PLAYER_COUNT = "player_count"
    BAD_NAME = "bad_name"
    BAD_TEAMS = "bad_teams"
    BOT_ALOUD = "bot_aloud"
    NO_BOTS = "no_bots"
    BAD_CLOCK = "bad_clock"
    NO_CLOCK = "no_clock"
    SMALL_DECK = "small_deck"
    FEW_YELLOW_CARDS = "few_yellow_cards"
    NO_SUCH_SEAT = "no_such_seat"
    GAME_OVER = "game_over"
    NOT_NOW = "not_now"
    BAD_TARGET = "bad_target"
    NO_CLUES_YET = "no_clues_yet"
    NO_CARDS = "no_cards"
    EMPTY_TEXT = "empty_text"
    LONG_TEXT = "long_text"
    NOT_A_NUMBER = "not_a_number"
    BAD_DRAWING = "bad_drawing"
    LOG_FULL = "log_full"
    NEWER_LOG = "newer_log"
    BROKEN_LOG = "broken_log"


_MESSAGES = {
    GameRefusal.UNKNOWN_MODE: Text(
        "O modo deve ser um destes: {modes}.", "The mode must be one of: {modes}."
    ),
    GameRefusal.PLAYER_COUNT: Text(
        "Este modo é para {fewest} a {most} jogadores.",
        "This mode is for {fewest} to {most} players.",
    ),
    GameRefusal.BAD_NAME: Text(
        "Cada jogador precisa de um nome só seu, de até {limit} caracteres.",
        "Each player needs a name of their own, of up to {limit} characters.",
    ),
    GameRefusal.BAD_TEAMS: Text(
        "Este modo pede ao menos 1 jogador para dar dicas e {guessers} para adivinhar.",
        "This mode needs at least 1 player to give clues and {guessers} to guess.",
    ),
    GameRefusal.BOT_ALOUD: Text(
        "Robôs não ouvem: eles só jogam partidas digitadas.",
        "Bots cannot hear: they play typed games only.",
    ),
    GameRefusal.NO_BOTS: Text("Robôs não jogam este jogo.", "Bots do not play this game."),
    GameRefusal.BAD_CLOCK: Text(
        "O relógio deve ter de {shortest} segundos a {longest} minutos.",
        "The clock must be from {shortest} seconds to {longest} minutes.",
    ),
    GameRefusal.NO_CLOCK: Text("Este modo não tem relógio.", "This mode has no clock."),
    GameRefusal.SMALL_DECK: Text(
        "Esta partida pede {count} carta(s) de 8 palavras em cada categoria; faltam em {category}.",
        "This game needs {count} card(s) of 8 keywords in each category; {category} is short.",
    ),
    GameRefusal.FEW_YELLOW_CARDS: Text(
        "Com tantas equipes, o baralho precisa de ao menos {count} cartas amarelas.",
        "With this many teams, the deck needs at least {count} yellow cards.",
    ),
    GameRefusal.NO_SUCH_SEAT: Text("Esse lugar não existe na mesa.", "There is no such seat."),
    GameRefusal.GAME_OVER: Text("A partida já terminou.", "The game is over."),
    GameRefusal.NOT_NOW: Text(
        "Você não pode fazer isso agora.", "You cannot do that at this point."
    ),
    GameRefusal.BAD_TARGET: Text(
        "Essa não é uma das opções de agora.", "That is not one of the present choices."
    ),
    GameRefusal.NO_CLUES_YET: Text("Espere a primeira dica.", "Wait for the first clue."),
    GameRefusal.NO_CARDS: Text("Não há mais cartas para trocar.", "No card is left to swap for."),
    GameRefusal.EMPTY_TEXT: Text("Escreva ao menos uma palavra.", "Write at least one word."),
    GameRefusal.LONG_TEXT: Text(
        "O texto passa de {limit} caracteres.", "The text is over {limit} characters."
    ),
    GameRefusal.NOT_A_NUMBER: Text(
        "Responda com um número, como 1.500, 2,5 ou doze.",
        "Answer with a number, written as in Portuguese: 1.500, 2,5 or doze.",
    ),
    GameRefusal.BAD_DRAWING: Text(
        "Um desenho tem de 1 a {limit} pontos, e só a jogada de desenhar leva traços.",
        "A drawing has from 1 to {limit} points, and only the move that draws takes strokes.",
    ),
    GameRefusal.LOG_FULL: Text(
        "A partida chegou ao limite de {limit} jogadas.",
        "The game has reached its limit of {limit} moves.",
    ),
    GameRefusal.NEWER_LOG: Text(
        "Esta partida foi salva por um juiz mais novo (formato {version}); atualize o juiz.",
        "This game was saved by a newer juiz (format {version}); upgrade juiz.",
    ),
    GameRefusal.BROKEN_LOG: Text(
        "Isto não é uma partida salva, ou ela está danificada.",
        "This is not a saved game, or it is damaged.",
    ),
}


class RefusedError(JuizError, ValueError):
    """Whatever was refused changed nothing."""

    code: GameRefusal

    def __init__(self, code: GameRefusal, **details: object) -> None:
        super().__init__(code, _MESSAGES[code].bind(**details))
