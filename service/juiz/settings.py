"""Settings that both the library and the command line read from the environment."""

import os


def default_lexicon_files() -> list[str]:
    return list(filter(None, os.environ.get("JUIZ_LEXICON", "").split(os.pathsep)))
