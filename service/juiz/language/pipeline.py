"""The stages that turn a text into an `Analysis`, in order. Each adds to what the last one left."""

from juiz.language import model, spans, tokens, unlisted_spans

GUESS = (tokens.tokenize, tokens.find_answers)
CLUE = (
    tokens.tokenize,
    tokens.lemmatize,
    tokens.find_origins,
    tokens.find_translations,
    spans.find_known,
)
# For a clue that breaks a rule as it stands: it may hold a name that no list does.
UNLISTED = (unlisted_spans.find_unlisted,)
# For a ruling that knowledge leaves uncertain.
MODEL = (model.annotate,)
