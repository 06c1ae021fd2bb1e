"""Everything that a ruling says, in Portuguese and English."""

from juiz.referee.rulings import MatchReason
from juiz.text import Text

TABLE_DECIDES = Text("Na dúvida, a mesa decide.", "If in doubt, the table decides.")

CLUE_VALID = Text("Dica válida.", "Valid clue.")
CLUE_INVALID = Text("Dica inválida.", "Invalid clue.")
CLUE_PROBABLY_VALID = Text("Parece valer: {why}", "Probably valid: {why}")
CLUE_BREAKS = Text("Não vale: {why}", "Not allowed: {why}")
CLUE_PROBABLY_BREAKS = Text("Parece não valer: {why}", "Probably not allowed: {why}")

BANNED = Text("a mesa proibiu “{word}”.", "the table banned “{word}”.")
IS_TERM = Text("“{word}” está na palavra-chave.", "“{word}” is in the keyword.")
IS_FORM_OF_TERM = Text(
    "“{word}” é uma forma de “{term}”, que está na palavra-chave.",
    "“{word}” is a form of “{term}”, which is in the keyword.",
)
IS_DERIVED = Text(
    "“{word}” é da mesma família de “{term}”.", "“{word}” is of the same family as “{term}”."
)
IS_TRANSLATION = Text(
    "“{word}” é “{term}” em outra língua.", "“{word}” is “{term}” in another language."
)
TRANSLATES_FAMILY = Text(
    "“{word}” é a tradução de uma palavra da família de “{term}”.",
    "“{word}” translates a word of the same family as “{term}”.",
)
WRONG_LETTER = Text(
    "“{word}” começa com {initial}, e as letras são {letters}.",
    "“{word}” starts with {initial}, and the letters are {letters}.",
)
WRONG_LATER_LETTER = Text(
    WRONG_LETTER.pt + " Se faz parte de um nome ou termo, escreva-o entre aspas.",
    WRONG_LETTER.en + " If it is part of a name or term, put that in quotation marks.",
)
IS_FOREIGN = Text(
    "“{word}” é de outra língua, e não é nome próprio nem estrangeirismo.",
    "“{word}” is foreign, and neither a name nor a loanword.",
)
IS_UNKNOWN = Text(
    "não conheço “{word}” como palavra, gíria, nome ou sigla.",
    "I do not know “{word}” as a word, slang, name or acronym.",
)
IS_NEAR_MISS = Text(
    "não conheço “{word}”. Seria “{term}”?", "I do not know “{word}”. Is it “{term}”?"
)

NOTE_ALLOWED = Text("a mesa permitiu “{word}”.", "the table allowed “{word}”.")
NOTE_ONE_CLUE = Text(
    "“{word}” é uma dica só, e basta a primeira letra.",
    "“{word}” is one clue, so only its first letter counts.",
)
NOTE_LOANWORD = Text("“{word}” é um estrangeirismo.", "“{word}” is a loanword.")
NOTE_NAME = Text("“{word}” é um nome próprio.", "“{word}” is a proper name.")
NOTE_MAYBE_FOREIGN = Text(
    "“{word}” pode soar estrangeiro ou inventado.", "“{word}” may sound foreign or made up."
)
NOTE_MAYBE_LOANWORD = Text(
    "“{word}” pode já ser um estrangeirismo ou um nome.",
    "“{word}” may pass as a loanword or a name.",
)
NOTE_MAYBE_ONE_CLUE = Text(
    "“{word}” pode ser um nome ou termo, mas não o conheço.",
    "“{word}” may be a name or a term, but I do not know it.",
)
NOTE_MAYBE_CONTINUES = Text(
    "“{word}” pode fazer parte de um nome ou termo que não conheço.",
    "“{word}” may be part of a name or term that I do not know.",
)
NOTE_ARTICLE = Text(
    "em “{word}”, a letra sorteada só vem depois do artigo.",
    "in “{word}”, the drawn letter comes only after the article.",
)
NOTE_MAYBE_FAMILY = Text(
    "nem toda mesa veria “{word}” e “{term}” como uma só família.",
    "not every table would see “{word}” and “{term}” as one family.",
)
NOTE_MAYBE_NATIVE = Text(
    "“{word}” também existe em português.", "“{word}” exists in Portuguese too."
)
NOTE_ACCENTS = Text(
    "sem os acentos, “{word}” pode ser outra palavra.",
    "without its accents, “{word}” may be another word.",
)
NOTE_MAYBE_NAME = Text("“{word}” pode ser um nome raro.", "“{word}” may be a rare name.")
TWO_READINGS = Text(
    "A palavra-chave pode ser “{one}” ou “{other}”; informe a categoria.",
    "The keyword may be “{one}” or “{other}”; give its category.",
)

HIT = Text("Acertou!", "Correct!")
MISS = Text("Não acertou.", "Not it.")
HITS = Text("Acertou: {why}", "Correct: {why}")
PROBABLY_HITS = Text("Parece que acertou: {why}", "Probably correct: {why}")
MISSES = Text("Não acertou: {why}", "Not it: {why}")
PROBABLY_MISSES = Text("Parece que não acertou: {why}", "Probably not it: {why}")

ACCEPTED = Text("a mesa aceita {guess}.", "the table accepts {guess}.")
REJECTED = Text("a mesa não aceita {guess}.", "the table does not accept {guess}.")
EXACT = Text("a palavra-chave é {keyword}.", "the keyword is {keyword}.")
TYPO = Text("{guess} é {keyword} com outra grafia.", "{guess} is {keyword}, spelled another way.")
NUMBER = Text(
    "{guess} e {keyword} só mudam de singular para plural.",
    "{guess} and {keyword} differ only as singular and plural.",
)
GENDER = Text("{guess} é {keyword} no outro gênero.", "{guess} is {keyword} in the other gender.")
SYNONYM = Text("{guess} é o mesmo que {keyword}.", "{guess} is the same as {keyword}.")
KIND = Text("{guess} é um tipo de {keyword}.", "{guess} is a kind of {keyword}.")
INSTANCE = Text("{guess} é um exemplo de {keyword}.", "{guess} is an example of {keyword}.")
INSIDE = Text("{guess} faz parte de {keyword}.", "{guess} is part of {keyword}.")
MORE_GENERAL = Text(
    "{guess} é mais geral que {keyword}.", "{guess} is more general than {keyword}."
)
DESCRIPTION = Text(
    "{guess} só repete a descrição da carta.", "{guess} only repeats the card's description."
)
NOT_CHOSEN = Text(
    "falta saber o que foi escolhido para “{keyword}”.",
    "I was not told what was chosen for “{keyword}”.",
)
UNRELATED = Text("{guess} não é {keyword}.", "{guess} is not {keyword}.")
UNSURE = Text(
    "não conheço relação entre {guess} e {keyword}.",
    "I know of no link between {guess} and {keyword}.",
)
TRANSLATED = Text(
    "{guess} é {keyword} em outra língua.", "{guess} is {keyword} in another language."
)
SEVERAL = Text("vale um palpite de cada vez.", "only one guess at a time counts.")
NEGATION = Text("uma negação não é um palpite.", "a negation is not a guess.")

# By (same, certain).
MATCH_OPENINGS = {
    (True, True): Text("Respostas iguais: {why}", "The same answer: {why}"),
    (True, False): Text("Parecem iguais: {why}", "Probably the same: {why}"),
    (False, True): Text("Respostas diferentes: {why}", "Different answers: {why}"),
    (False, False): Text("Parecem diferentes: {why}", "Probably different: {why}"),
}
MATCH_REASONS = {
    MatchReason.EXACT: Text("{a} e {b} dizem o mesmo.", "{a} and {b} say the same."),
    MatchReason.TYPO: Text("{a} e {b} só mudam na grafia.", "{a} and {b} differ only in spelling."),
    MatchReason.NUMERAL: Text("{a} e {b} são o mesmo número.", "{a} and {b} are the same number."),
    MatchReason.NUMBER: Text(
        "{a} e {b} só mudam de singular para plural.",
        "{a} and {b} differ only as singular and plural.",
    ),
    MatchReason.GENDER: Text("{a} e {b} mudam de gênero.", "{a} and {b} differ in gender."),
    MatchReason.SYNONYM: Text("{a} é o mesmo que {b}.", "{a} is the same as {b}."),
    MatchReason.MORE_SPECIFIC: Text(
        "entre {a} e {b}, uma é mais específica que a outra.",
        "of {a} and {b}, one is more specific than the other.",
    ),
    MatchReason.UNRELATED: Text("{a} não é {b}.", "{a} is not {b}."),
}
