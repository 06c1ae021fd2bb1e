"""Why a room turns a request down. The games have refusals of their own."""

from enum import Enum

from juiz.errors import JuizError
from juiz.text import Text


class RoomRefusal(Enum):
    """Each name, in lower case, is a stable error code, but all of `_NAME` are `bad_name`."""

    NO_ROOM = Text(
        "Não há sala com esse código. Confira as letras; salas paradas por um dia expiram.",
        "No room has that code. Check the letters; rooms left idle for a day expire.",
    )
    NO_SEAT = Text(
        "Você não tem lugar nesta sala: ele foi passado adiante, ou a sala expirou.",
        "You have no seat in this room: it was handed on, or the room has expired.",
    )
    HOST_ONLY = Text("Só quem comanda a sala pode fazer isso.", "Only the host can do that.")
    STILL_HERE = Text(
        "{name} estava aqui há menos de um minuto. Se não voltar, tente de novo em {wait} s.",
        "{name} was here less than a minute ago. If they stay away, try again in {wait} s.",
    )
    SEAT_CHANGED = Text(
        "Os lugares mudaram. Confira e tente de novo.", "The seats changed. Look, and try again."
    )
    BLANK_NAME = Text("Escreva um nome.", "Each player needs a name. Type one.")
    LONG_NAME = Text(
        "O nome pode ter até {limit} caracteres.",
        "Each player's name may have up to {limit} characters.",
    )
    TAKEN_NAME = Text(
        "Já há alguém com esse nome na sala. Escolha outro.",
        "Each player needs a name of their own, and that one is taken.",
    )
    ROOM_FULL = Text("A sala já tem {limit} jogadores.", "The room has its {limit} players.")
    ROOM_SPENT = Text(
        "Esta sala chegou ao limite de partidas e jogadas. Abra outra.",
        "This room has reached its limit of games and moves. Open another.",
    )
    SERVER_FULL = Text(
        "O servidor já tem {limit} salas. Tente mais tarde.",
        "The server has its {limit} rooms. Try again later.",
    )
    PLAYING = Text(
        "Não dá para fazer isso durante uma partida.", "That cannot be done during a game."
    )
    NOT_PLAYING = Text("Você não está em uma partida.", "You are not in a game.")
    LAST_PLAYER = Text(
        "A sala precisa de ao menos uma pessoa.", "The room needs at least one person."
    )
    TOO_MANY_ROOMS = Text(
        "Salas demais abertas deste endereço. Tente de novo em {wait} s.",
        "Too many rooms were opened from this address. Try again in {wait} s.",
    )
    TOO_MANY_ATTEMPTS = Text(
        "Códigos errados demais. Tente de novo em {wait} s.",
        "Too many wrong codes. Try again in {wait} s.",
    )
    TOO_MANY_MOVES = Text(
        "Jogadas demais em pouco tempo. Tente de novo em {wait} s.",
        "Too many moves in a short time. Try again in {wait} s.",
    )
    NEWER_ROOM = Text(
        "As salas foram gravadas por um juiz mais novo; atualize o juiz.",
        "The rooms were stored by a newer juiz; upgrade juiz.",
    )
    DAMAGED_ROOM = Text(
        "O registro desta sala está danificado. Abra outra.",
        "This room's record is damaged. Open another.",
    )
    UNAVAILABLE = Text(
        "As salas estão fora do ar por um instante. Tente de novo.",
        "Rooms are unavailable for a moment. Try again.",
    )


class RoomError(JuizError):
    def __init__(self, refusal: RoomRefusal, **details: int | str) -> None:
        self.refusal, self.details = refusal, details
        code = "bad_name" if refusal.name.endswith("_NAME") else refusal.name.lower()
        super().__init__(code, refusal.value.bind(**details))
