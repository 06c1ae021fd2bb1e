"""The stages that turn a text into an `Analysis`, in order. Each adds to what the last one left."""

from juiz.language import chat, model, spans, tokens, unlisted_spans

# Every text starts as `tokens.tokenize` leaves it.
GUESS = (chat.find_answers,)
# Each word of a clue, alone, so that the result serves every text that has the word.
WORD = (tokens.lemmatize, tokens.find_origin, tokens.find_translations)
CLUE = (spans.find_known,)
# For a clue that does not surely stand as it is: it may hold a name that no list does.
UNLISTED = (unlisted_spans.find_word_classes, unlisted_spans.find_unlisted)
# For a ruling that knowledge leaves uncertain.
MODEL = (model.annotate,)
