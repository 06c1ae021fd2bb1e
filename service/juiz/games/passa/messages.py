"""What a game of Passa Palavras says to its players."""

from juiz.text import Text

LETTERS = Text("Letras: {letters}", "Letters: {letters}")
CHOSE = Text("Resposta escolhida: {text}. {why}", "Chosen answer: {text}. {why}")
CHOICE_FITS = Text("Ela cabe na categoria.", "It fits the category.")
MISFIT = Text(
    "Atenção: ela não parece ser desta categoria. Ainda dá para escolher outra.",
    "Warning: it does not seem to be of this category. You can still choose another.",
)
UNLISTED_CHOICE = Text(
    "Atenção: o juiz não a conhece; confira se é desta categoria.",
    "Warning: the referee does not know it; check that it is of this category.",
)
UNKNOWN = Text(
    "{name} tirou do jogo uma palavra desconhecida: {keyword}.",
    "{name} took an unknown keyword out of the game: {keyword}.",
)
CLUE = Text("Dica de {name}: {text}", "Clue from {name}: {text}")
CLUE_NOTED = Text("Anotada ({category}): {text}", "Noted ({category}): {text}")
RULING = Text("Juiz, sobre “{text}”: {why}", "Referee, on “{text}”: {why}")
MISS = Text("✘ {name}: {text} — errou.", "✘ {name}: {text} — miss.")
GUESSED = Text("{name}: {text}", "{name}: {text}")
HIT = Text("✔ {name} acertou! Era {keyword}.", "✔ {name} hit it! It was {keyword}.")
PASSED = Text("{name} não sabe.", "{name} has no idea.")
ACCEPTED = Text("{name} decidiu que vale: {text}", "{name} ruled that it counts: {text}")
REJECTED = Text("{name} decidiu que não vale: {text}", "{name} ruled it out: {text}")
MARKED_HIT = Text("acerto de {name}", "{name}'s hit")
ANNULLED = Text("O acerto de {keyword} foi anulado.", "The hit on {keyword} is annulled.")
CREDITED = Text(
    "{name} corrigiu: quem acertou {keyword} foi {hitter}.",
    "{name} corrected it: {hitter} hit {keyword}.",
)
MARK_WHO = Text("Agora marque quem disse “{text}”.", "Now mark who said “{text}”.")
SET_ASIDE = Text(
    "O acerto de {name} em {keyword} deixa de contar: a correção tirou essa carta do jogo.",
    "{name}'s hit on {keyword} no longer counts: the correction took that card out of the game.",
)
COUNTS_AGAIN = Text(
    "O acerto de {name} em {keyword} volta a contar.", "{name}'s hit on {keyword} counts again."
)
PAUSED = Text("{name} pausou o jogo.", "{name} paused the game.")
WINNER = Text("Vitória de {names}!", "{names} won!")
SHARED_VICTORY = Text("Vitória dividida: {names}!", "A shared victory: {names}!")

PICKED = Text("Nova carta: {category}.", "New card: {category}.")
PROPOSED_CARD = Text("{name} quer trocar a carta.", "{name} wants to swap the card.")
PROPOSED_LETTERS = Text("{name} quer trocar as letras.", "{name} wants to swap the letters.")
DECLINED = Text("{name} prefere não trocar.", "{name} would rather not swap.")
SWAPPED = Text("Carta trocada. Era {keyword}.", "Card swapped. It was {keyword}.")
TIE_BREAK = Text("Empate! Desempate entre {names}.", "A tie! Tie-break between {names}.")
WON_TIE_BREAK = Text("Vitória de {name}, no desempate!", "{name} won the tie-break!")
TIE_BREAK_STATUS = Text("Desempate", "Tie-break")
DYNAMIC_STATUS = Text("Cartas: {hits}/{cards}", "Cards: {hits}/{cards}")
COOPERATIVE_STATUS = Text(
    "Acertos: {hits}/{cards} · trocas grátis: {free} · penalidade: {penalty}",
    "Hits: {hits}/{cards} · free swaps: {free} · penalty: {penalty}",
)
TIME_UP = Text("O tempo acabou!", "Time is up!")
FINAL_TIME = Text("Tempo final: {time} — {rank}", "Final time: {time} — {rank}")
NOT_THIS_TIME = Text(
    "Não foi desta vez: {hits} de {cards}. {rank}", "Not this time: {hits} of {cards}. {rank}"
)
RANKS = {
    "perfection": Text("Perfeição", "Perfection"),
    "prodigies": Text("Prodígios", "Prodigies"),
    "professors": Text("Professores", "Professors"),
    "professionals": Text("Profissionais", "Professionals"),
    "perceptive": Text("Perspicazes", "Perceptive"),
    "standard": Text("Padrão", "Standard"),
    "struggled": Text("Pelejaram", "Struggled"),
    "need_practice": Text("Precisam praticar", "Need to practise"),
    "danger": Text("Perigo! Passaram por pouco!", "Danger! Barely made it!"),
    "lost": Text("Perderam!", "You lost!"),
}

ROUND = Text("Rodada {round}: a vez passa {side}.", "Round {round}: play goes {side}.")
LEFT = Text("para a esquerda", "to the left")
RIGHT = Text("para a direita", "to the right")
EXPERT_STATUS = Text("Rodada {round} · meta: {goal} cartas", "Round {round} · goal: {goal} cards")
WON_BY_VARIETY = Text(
    "{victory} No empate em {cards} cartas, vence quem as tem de categorias mais variadas.",
    "{victory} In a tie at {cards} cards, the wider spread of categories wins.",
)
WRITING_OVER = Text("O tempo de {name} acabou.", "{name} is out of time.")
PRESENTED = Text("{name} passa a carta de {category}.", "{name} plays their {category} card.")
SKIPPED = Text("{name} não tem dicas para {category}.", "{name} has no clues for {category}.")
AWAITING = Text("{name}: {text} — {giver} decide.", "{name}: {text} — {giver} decides.")
NOBODY_HIT = Text(
    "Ninguém acertou: a carta fica com {name}.", "Nobody hit it: {name} keeps the card."
)
GAVE_UP_CARD = Text(
    "{name} descartou a própria carta: {keyword}.", "{name} discarded their own card: {keyword}."
)
