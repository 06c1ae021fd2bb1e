"""Every number by which the referee weighs words, with what it was set on.

Frequencies are Zipf values: 3 is once in a million words, and each unit is ten times as often.
"By eye" means chosen from examples and then kept by the regression cases, with no search.
"""

# How well a word is known. By eye.
OBSCURE = 1.5
"""Below it, a dictionary word is more likely a typo."""
IN_USE = 2.0
EVERYDAY = 2.5
FREQUENT = 3.0
FIRST_THOUGHT_OF = 3.5
"""A word this frequent, and not the town of its name, is what a table hears."""
VERY_FREQUENT = 4.0
SURELY_FOREIGN = 5.0
"""In its own language, for a word that translates no concept; a rarer one may be a name."""

# How much rarer than its rival a reading may be. By eye.
ACCENT_READING_GAP = 2.0
"""Among the words that differ only in their accents."""
SINGULAR_GAP = 1.5
"""A real singular is seldom much rarer than its plural."""
OTHER_GENDER_GAP = 1.0
"""An adjective is about as frequent in both genders."""

SHARED_TRANSLATIONS = 2
"""Two concepts with one name in so many languages are near. By eye."""
SHARED_ANCESTOR_STEPS = 2
"""So far above both words, what they share is still worth saying. By eye."""
LONGEST_SPELLED_ACRONYM = 4
"""In letters. A longer text with no vowel is surely made up. By eye."""
LOOKALIKE_LETTERS = 4
"""A clue that starts with so many of a term's letters looks like it. By eye."""
SHORTEST_ACRONYM = 3
"""In letters. Fewer match the initials of a phrase by chance. By eye."""
SHORTEST_PART = 4
"""In letters, a term that is seen inside a name, and nearly the rest of it. By eye."""

# How much more frequent a word is in another language than in Portuguese. Tuned on 108
# model-labelled words, and right on 49 of 50 others.
LOAN_GAP = 0.75
"""Below it, a word that the dictionary lacks is a loan."""
NATIVE_GAP = 1.5
"""Below it, a word of the dictionary is Portuguese."""
GAP_MARGIN = 0.4
"""So near either line, the ruling is uncertain."""

# In letters, the stem that two words must share to be a family by their affixes. By eye.
SHORTEST_STEM = 3
SHORT_STEM = 4
LONG_STEM = 5

# Typos. By eye.
LETTERS_FOR_ONE_EDIT = 4
LETTERS_FOR_TWO_EDITS = 8
LETTERS_FOR_A_SHUFFLE = 6
LETTERS_PER_CERTAIN_EDIT = 5

# Misspelled keywords of a deck. Tuned with benchmarks/cards.py.
COMMONER = 1.0
FAR_COMMONER = 2.0
LETTERS_OF_A_LONG_WORD = 7
LETTERS_FOR_TWO_SLIPS = 11

# Towns, in inhabitants. By eye.
LARGE_TOWN_AT_HOME = 200_000
LARGE_TOWN_ABROAD = 1_000_000
"""A town this large is known though a common word shares its name; one half as large may be."""
WELL_KNOWN_TOWN = 100_000
NAMESAKE_RATIO_AT_HOME = 10
NAMESAKE_RATIO_ABROAD = 3
"""A town so many times smaller than its largest namesake is not what a player means."""

# Bounds on work, in words unless they say otherwise. No rule rests on them.
LONGEST_UNLISTED_NAME = 5
LONGEST_TITLE = 10
LONGEST_ACRONYM = 8
LONGEST_QUALIFIED_NAME = 9
LONGEST_HEAD = 6
LONGEST_COMPARED_ANSWER = 12
LONGEST_MISSPELLED_KEYWORD = 6
LONGEST_TYPO_LETTERS = 60
LONGEST_LAUGH_LETTERS = 16
MOST_KINDS_READ = 100
MOST_LEAD_INS = 8
MOST_SINGULAR_PHRASES = 16
