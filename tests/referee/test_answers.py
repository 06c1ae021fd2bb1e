import pytest

SAME = {
    "exact": "na praia = Praia; 2,5 = 2.5; "
    "ténis = tênis; actor = ator; arroz e feijão = feijão e arroz",
    "typo": "churrasco = churasco; treze = trese",
    "numeral": "12 = doze; 1.500 = mil e quinhentos; 1.500 = 1500; 2,5 = dois e meio; "
    "meia dúzia = 6; 1,5 milhão = um milhao e meio; dezenove = dezanove; 10 anos = dez anos; "
    "R$ 10 = dez reais; 1º = primeiro; Rocky 2 = Rocky dois; 10anos = dez anos; 3ovos = 3 ovos",
    "number": "flor = flores; pães = pão",
    "gender": "cantor = cantora; gato = gata; carinhoso = carinhosa; preguiçoso = preguiçosa",
    "synonym": "aipim = mandioca; telemóvel = celular; minha mãe = mamãe; marrom = castanho; "
    "quarta = quarta-feira; andar de bike = andar de bicicleta",
}
DIFFERENT = {
    "gender": "pai = mãe; rei = rainha; avó = avô; papai = mãe",
    "more_specific": "cachorro = poodle; filme = filme de terror",
    "unrelated": "2014 = 2015; 2,5 = 25; 1.500 = 1,5; -3 = 3; sessenta = setenta; bolo = bola; "
    "caneta = caneca; 7:30 = 7:45",
}


@pytest.mark.parametrize(
    ("same", "reason", "pair"),
    [
        (same, reason, pair)
        for same, table in ((True, SAME), (False, DIFFERENT))
        for reason, pairs in table.items()
        for pair in pairs.split("; ")
    ],
)
def test_answers_in_either_order(referee, same, reason, pair):
    for a, b in (pair.split(" = "), pair.split(" = ")[::-1]):
        ruling = referee.match_answers(a=a, b=b)
        assert (ruling.same, ruling.reason, ruling.certain) == (same, reason, True)


def test_unknown_words_are_uncertain(referee):
    ruling = referee.match_answers(a="florbante", b="crostimbo")
    assert (ruling.same, ruling.certain) == (False, False)
