import pytest

HITS = {
    "exact": "Cachorro: o cachorro; Cachorro: acho que é um cachorro; Maçã: maca; Bebê: bebé; "
    "Mandioca / Aipim: aipim; Professor(a): professora; Ator/Atriz: atriz; Sapo / Rã: rã; "
    "Polo Norte/Sul: polo sul; Egito: Egipto; Jiboia: jibóia; Florbante: florbante; "
    "Guarda-chuva: guardachuva",
    "typo": "Rinoceronte: rinosseronte; Girafa: girfaa; Homem-Aranha: homem arranha",
    "number": "Pão: pães; Pao: pães; Luvas: luva; Florbante: florbantes; Colar: colares",
    "gender": "Cantor: Cantora; Ator: atriz; Boi: vaca; Cantora: cantores",
    "synonym": "Cantor: Vocalista; Cantor: vocalistas; Cachorro: cachorrinho; Cachorro: cãezinhos; "
    "Albert Einstein: Einstein; Mandioca: macaxeira; Ônibus: autocarro; "
    "Estados Unidos: E.U.A.; "
    "Homem-Aranha: Peter Parker; Copacabana: praia de Copacabana",
    "more_specific": "Cachorro: Poodle; Cachorro: Pitbull; Cachorro: poodles; Cachorro: pudle; "
    "Animal: poodle; Brasil: Salvador; Brasil: Juiz de Fora; Brasil: Rio Grande do Sul; "
    "Brasil: Formiga, MG; Bahia: Conceição do Coité; Brasil: Franca; Praia: Copacabana; "
    "Alemanha: Bielefeld; "
    "Bolo: bolo de cenoura; Bolo: bolo de jabuticaba; Jogador de futebol: Pelé",
}
MISSES = {
    "more_general": "Cascavel: Cobra; Salvador: Brasil; Bolo de chocolate: bolo",
    "unrelated": "Leão: tigre; Gato: pato; Rinoceronte: Elefante; Cigarro: cigarra; "
    "Calça: calcinha; Cavalo: cavalo-marinho; Brasil: formiga; Brasil: Barcelona; "
    "Cachorro: gato ou cachorro; Cachorro: cachorro gato rato; Cachorro: cachorro e gato; "
    "Cachorro: não é cachorro; Cachorro: cachorro-quente; Cidade: Copacabana; AC/DC: AC; "
    "Dom Pedro I: Dom Pedro II; País: pai; Animal: peixe frito; Paris: Paris Hilton; "
    "Quadrúpede: Mickey",
}


def cases(table):
    return [(reason, *pair.split(": ")) for reason in table for pair in table[reason].split("; ")]


@pytest.mark.parametrize(("reason", "keyword", "guess"), cases(HITS) + cases(MISSES))
def test_certain_rulings(referee, reason, keyword, guess):
    ruling = referee.judge_guess(keyword=keyword, guess=guess)
    assert (ruling.hit, ruling.reason, ruling.certain) == (reason in HITS, reason, True)


@pytest.mark.parametrize(
    ("keyword", "guess", "hit"),
    [
        ("Cachorro", "cachorro barulhento", True),
        ("Cachorro", "florbante", False),
        ("Florbante", "cachorro", False),
        ("Cachorro", "dog", False),
        ("Maca", "maçã", True),
        ("? pintor famoso", "Picasso", False),
    ],
)
def test_uncertain_rulings_still_decide(referee, keyword, guess, hit):
    ruling = referee.judge_guess(keyword=keyword, guess=guess)
    assert (ruling.hit, ruling.certain) == (hit, False)


@pytest.mark.parametrize(
    ("keyword", "category", "guess", "hit"),
    [
        ("Peru", "lugar", "Lima", True),
        ("Peru", "Animal", "Lima", False),
        ("Peru", None, "Lima", True),
        ("Peru (ave)", None, "Lima", False),
        ("Peru (país)", None, "Lima", True),
        ("Peru (quente)", None, "Lima", True),
        ("Maca", "food", "maçã", True),
        ("Maca", "objeto", "maçã", False),
        ("Peixe", "gastronomia", "salmão", True),
    ],
)
def test_the_category_or_a_gloss_picks_the_sense(referee, keyword, category, guess, hit):
    ruling = referee.judge_guess(keyword=keyword, category=category, guess=guess)
    assert (ruling.hit, ruling.certain) == (hit, True)


@pytest.mark.parametrize("icon", ["?", "👤", "❓"])
@pytest.mark.parametrize(
    ("chosen", "guess", "reason"),
    [
        ("Alan Turing", "Alan Turing", "exact"),
        ("Alan Turing", "Turing", "synonym"),
        ("Ada Lovelace", "Alan Turing", "unrelated"),
        ("Alan Turing", "um gênio da computação", "description"),
        (None, "Gênio da computação", "description"),
    ],
)
def test_descriptive_keywords(referee, icon, chosen, guess, reason):
    ruling = referee.judge_guess(keyword=f"{icon} gênio da computação", chosen=chosen, guess=guess)
    assert (ruling.hit, ruling.reason) == (reason in HITS, reason)


def test_the_chosen_answer_may_share_a_word_with_its_description(referee):
    genie = "Gênio da lâmpada"
    assert referee.judge_guess(keyword="? gênio da ficção", chosen=genie, guess=genie).hit


def test_evidence_is_the_chain_and_the_message_says_why(referee):
    town = referee.judge_guess(keyword="Bahia", guess="Pelourinho")
    assert town.evidence == ("pelourinho", "Salvador", "Bahia")
    dog = referee.judge_guess(keyword="Cachorro", guess="poodle")
    assert (dog.message, dog.public_message) == (
        "Acertou: poodle é um tipo de cachorro.",
        "Acertou!",
    )


def test_house_rulings_come_first_and_reject_beats_accept(referee):
    accepted = referee.judge_guess(keyword="Leão", guess="o Tigre", accept=["tigre"])
    rejected = referee.judge_guess(keyword="Leão", guess="leoa", accept=["leoa"], reject=["leoa"])
    assert (accepted.hit, rejected.hit) == (True, False)
    assert accepted.reason == rejected.reason == "house_ruling"


def test_every_miss_looks_the_same_to_guessers_but_for_doubt(referee):
    guesses = ("cobra", "gato", "florbante", "gato ou rato")
    rulings = [referee.judge_guess(keyword="Cascavel", guess=guess) for guess in guesses]
    assert {(ruling.certain, ruling.public_message) for ruling in rulings} == {
        (True, "Não acertou."),
        (False, "Parece que não acertou; a mesa decide."),
    }


def test_only_a_list_is_told_that_one_guess_counts_at_a_time(referee):
    name, listed = (
        referee.judge_guess(keyword="Cantor", guess=one) for one in ("Zé Blarvo", "ator ou cantor")
    )
    assert ("de cada vez" in name.rule, "de cada vez" in listed.rule) == (False, True)
