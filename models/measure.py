"""Measure two uses of the installed spaCy model. For names, see benchmarks/prose.py."""

import random

import spacy

from juiz import Referee
from juiz.language.loading import open_lexicon
from juiz.language.model_files import choose_model
from juiz_lexicon.categories import GENERAL

# Model-written: runs of "word + de + noun" whose first word is also a verb form or an adjective.
TERMS = """troca de óleo, falta de ar, queda de energia, corte de gastos, perda de memória,
luta de classes, venda de garagem, pesca de arrasto, caça de baleias, reserva de mesa,
visita de médico, entrega de prêmios, busca de emprego, mostra de cinema, marca de nascença,
disputa de pênaltis, toque de midas, ataque de nervos, passeio de barco, salto de vara,
mistura de raças, coleta de sangue, guarda de honra, registro de imóveis, cura de queijo,
muda de planta, prova de amor, baixa de estoque, jogada de mestre, picada de abelha"""
PHRASES = """troca de pele, muda de cor, caça de noite, pesca de madrugada,
luta de quimono, trabalha de farda, dança de sapatilha, vive de esmola, passa de fase,
pula de galho, cobra de clientes, canta de madrugada, nada de costas, joga de goleiro,
fala de política, cuida de animais, precisa de água, sofre de asma, anda de cavalo,
coberto de penas, rico de berço, vermelho de raiva, morto de fome, forte de braço,
lotado de turistas, recheado de creme, vestido de preto, molhado de suor, louco de pedra,
pintado de branco"""


def right_bets(referee):
    cases = [(run.strip(), runs is TERMS) for runs in (TERMS, PHRASES) for run in runs.split(",")]
    rulings = [referee.validate_clue(keyword="Xis", letters=run[0], clue=run) for run, _ in cases]
    return sum(r.valid == valid for r, (_, valid) in zip(rulings, cases, strict=True)), len(cases)


def vector_bets(referee):
    """Would similarity find hits that the lexicon lacked? One draw in four here is for a hit."""
    lexicon, vocab = open_lexicon(), spacy.load(choose_model().folder).vocab
    chance, scored = random.Random(1), []
    for concept in map(lexicon.concept, range(lexicon.size)):
        if concept.category == GENERAL or not concept.translations or not concept.kinds:
            continue
        parent = lexicon.concept(concept.kinds[0])
        siblings = [c.name for c in parent.descendants() if parent.number in c.kinds]
        hits = [*concept.names[1:], *(c.name for c in concept.descendants())]
        misses = [name for name in (*siblings, parent.name) if name not in (*hits, concept.name)]
        hit = chance.random() < 0.25
        guesses = [name for name in (hits if hit else misses) if vocab.has_vector(name)]
        if guesses and vocab.has_vector(concept.name):
            scored.append((vocab[concept.name].similarity(vocab[chance.choice(guesses)]), hit))

    def right(threshold):
        return sum((score > threshold) == hit for score, hit in scored) / len(scored)

    return len(scored), right(2), max(right(step / 50) for step in range(50))


def main():
    with_model, without = Referee(), Referee(model="none")
    if with_model.versions.model is None:
        raise SystemExit("No model is installed, so there is nothing to compare.")
    print("Model:", with_model.versions.model)
    print("Term or phrase, right without it: {} of {}".format(*right_bets(without)))
    print("Term or phrase, right with it: {} of {}".format(*right_bets(with_model)))
    pairs, plain, best = vector_bets(with_model)
    print(f"Vectors, {pairs} pairs: a plain miss {plain:.1%}, the best threshold {best:.1%}")


if __name__ == "__main__":
    main()
