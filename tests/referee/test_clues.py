import pytest


def rule(referee, keyword, clue, letters=None, **fields):
    return referee.validate_clue(keyword=keyword, letters=letters or clue[0], clue=clue, **fields)


def cases(table):
    return [(keyword, clue) for keyword, clues in table.items() for clue in clues.split(", ")]


VALID = {
    "Londres": "Inglaterra, York, Moderna, Museus, Majestade, Urbana",
    "Mamão": "Vitamina, Manhã",
    "Cadeira": "Nova York, Abajur, Francis Bacon, Download, Pen Drive, IL Principe, "
    "La Divina Comedia, Hamlet, Principia, Pão de queijo, sala de aula, salas de aula, Apple, "
    "ex-presidente, guarda-roupa, lambe-se, comê-lo, miauuuu, busão, ONU, O.N.U., idéia, acção",
    "Casa": "casaco",
    "Cobra": "cobrar, serpente",
    "Boi": "vaca",
    "Copo": "vaso",
    "Bombeiro": "bomba",
    "Rio de Janeiro": "carioca, de",
    "Prato": "prata",
    "Cachorro": "cão, poodle, focinho, late",
}
INVALID = {
    "keyword_term": {
        "Jogo de tabuleiro": "Jogo, Tabuleiro, Jogos, jogo da velha",
        "Cachorro": "kachorro, cachorra, cachorro-quente",
        "Guarda-chuva": "chuvas, guardachuva",
        "Ator": "atriz",
        "Mandioca / Aipim": "aipim, mandiocas",
        "Pao": "pães",
        "Caixa d'água": "água",
    },
    "derived": {
        "Jogo de tabuleiro": "Jogar, jogaram, jogador, jogaremos",
        "Pedreiro": "pedra",
        "Pão": "padaria",
        "Londres": "londrino",
        "Garrafa": "engarrafar",
        "Lua": "lunar",
        "Gato": "gatinho",
        "Espremedor": "espremida",
    },
    "translation": {
        "Jogo de tabuleiro": "Play, Board, Game, games, Jugar, Spiel",
        "Rato": "mouse",
        "Londres": "London",
        "Rei": "Burger King",
        "Sorvete": "ice cream",
    },
    "foreign": {"Cadeira": "Dog, Cheese, Boy, Bleu, Ensalada, Sonne, niño, кошка"},
    "invented": {"Cadeira": "xptzk"},
}


@pytest.mark.parametrize(("keyword", "clue"), cases(VALID))
def test_valid_clues(referee, keyword, clue):
    ruling = rule(referee, keyword, clue)
    assert (ruling.valid, ruling.certain, ruling.reason, len(ruling.clues)) == (True, True, None, 1)


@pytest.mark.parametrize(
    ("reason", "keyword", "clue"),
    [(reason, *case) for reason, table in INVALID.items() for case in cases(table)],
)
def test_invalid_clues(referee, reason, keyword, clue):
    ruling = rule(referee, keyword, clue)
    assert (ruling.valid, ruling.certain, ruling.reason) == (False, True, reason)


@pytest.mark.parametrize(
    ("clue", "letters", "valid"),
    [
        ("Grande Mamífero Marinho Nadador, Magnífica.", "MGN", True),
        ("Animal Africano Ameaçado", "A", True),
        ("Fruta Saudável", "FSM", True),
        ("Água", "a", True),
        ("007", "Z", True),
        ("1.500", "M", True),
        ("14", "Q", True),
        ("Grande Elefante", "GE", True),
        ("Grande Elefante", "G", False),
        ("nada e canta", "NC", False),
        ("pescoço-longo", "P", False),
        ("Nova\nYork", "N", False),
        ("Nova York", "Y", False),
        ("gosta de peixe", "GP", False),
    ],
)
def test_starting_letters(referee, clue, letters, valid):
    ruling = rule(referee, "Baleia", clue, letters)
    assert ruling.reason == (None if valid else "wrong_letter")


@pytest.mark.parametrize(
    ("clue", "letters", "valid"),
    [
        ("Cleide Figueiró", "C", True),
        ("gaveta de meias", "G", True),
        ('"Vidas Molhadas"', "V", True),
        ("“Vidas Molhadas”", "V", True),
        ("O Rei Leão", "R", True),
        ("florbante", "F", False),
    ],
)
def test_what_no_list_settles_is_uncertain(referee, clue, letters, valid):
    ruling = rule(referee, "Baleia", clue, letters)
    assert (ruling.valid, ruling.certain) == (valid, False)
    assert ruling.clues[0].note
    assert "mesa decide" in ruling.message


def test_quotation_marks_waive_neither_bans_nor_foreignness(referee):
    assert rule(referee, "Baleia", '"Vida de Baleia"', "V").reason == "keyword_term"
    assert rule(referee, "Baleia", '"dog"', "D").reason == "foreign"


def test_a_wrong_later_letter_mentions_quotation_marks(referee):
    assert "aspas" in rule(referee, "Baleia", "Vidas Molhadas").message
    assert "aspas" not in rule(referee, "Baleia", "Vidas", "X").message


def test_a_near_miss_names_the_word(referee):
    (violation,) = rule(referee, "Zoológico", "rinosseronte").clues[0].violations
    assert (violation.reason, violation.evidence) == ("invented", ("rinosseronte", "rinoceronte"))


def test_a_sentence_is_cut_into_clues_with_spans(referee):
    text = "🗽 Nova York, dólar e Disney"
    ruling = rule(referee, "Estados Unidos", text, "ND")
    assert [(text[clue.start : clue.end], clue.valid) for clue in ruling.clues] == [
        ("Nova York", True),
        ("dólar", True),
        ("e", False),
        ("Disney", True),
    ]


def test_every_broken_rule_is_listed_in_order(referee):
    ruling = rule(referee, "Cachorro", "dog", "X")
    reasons = [violation.reason for violation in ruling.clues[0].violations]
    assert (ruling.reason, reasons) == ("translation", ["translation", "wrong_letter", "foreign"])


def test_one_sure_violation_makes_the_text_certain(referee):
    assert rule(referee, "Baleia", "florbante, grande", "F").certain


@pytest.mark.parametrize("clue", ["Político", "Política", "Winston", "Churchill"])
def test_a_description_and_its_answer_are_both_banned(referee, clue):
    assert rule(referee, "? político", clue, chosen="Winston Churchill").reason == "keyword_term"


def test_a_typed_accent_is_believed(referee):
    assert rule(referee, "Maca", "maçã", category="objeto").valid
    assert not rule(referee, "Maçã", "maca").valid


def test_house_rulings(referee):
    assert rule(referee, "Pão", "padaria", allow=["Padaria"]).valid
    assert rule(referee, "Pão", "trigo macio", "T", allow=["trigo macio"]).valid
    assert rule(referee, "Pão", "padaria", "X", allow=["padaria"]).reason == "wrong_letter"
    assert rule(referee, "Leite", "doce de leite", allow=["leite"]).valid
    banned = rule(referee, "Pão", "fornos", allow=["forno"], ban=["forno"])
    assert (banned.reason, banned.certain) == ("house_ruling", True)


def test_public_messages_give_nothing_away(referee):
    rulings = [rule(referee, "Pão", clue) for clue in ("pão", "padaria", "bread", "xkqzw")]
    assert {ruling.public_message for ruling in rulings} == {"Dica inválida."}


def test_public_messages_show_doubt(referee):
    assert rule(referee, "Pão", "florbante").public_message == "Parece não valer; a mesa decide."
    assert rule(referee, "Pão", "trigo 🌾").public_message == "Parece valer; a mesa decide."


def test_english_on_request(referee):
    message = rule(referee, "Pão", "padaria", language="en").message
    assert message == "Not allowed: “padaria” is of the same family as “pão”."
