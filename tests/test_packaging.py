"""What an installed copy needs, and what it owes."""

import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import grimp

from juiz_lexicon.dictionary import DICTIONARY_FILE
from juiz_lexicon.store import Store

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
OURS = ("juiz", "juiz_lexicon")
# pydantic pins its own core.
PINNED_BY_ANOTHER = {"pydantic_core"}


def name_of(requirement):
    return re.sub("[_.]", "-", re.match(r"[\w.-]+", requirement)[0].lower())


def test_every_imported_library_is_declared():
    project = PROJECT["project"]
    needs = project["dependencies"] + project["optional-dependencies"]["postgresql"]
    graph = grimp.build_graph(*OURS, include_external_packages=True, cache_dir=None)
    imported = {module.partition(".")[0] for module in graph.modules}
    providers = packages_distributions()
    assert not [
        module
        for module in imported - {*OURS, *sys.stdlib_module_names, *PINNED_BY_ANOTHER}
        if set(map(name_of, providers[module])).isdisjoint(map(name_of, needs))
    ]


def test_the_dictionary_credits_each_of_its_sources():
    pinned = [name_of(one) for one in PROJECT["build-system"]["requires"] if "==" in one]
    notice = Store.open(DICTIONARY_FILE).get("meta", "notice") or ""
    credits = [*pinned, "SUBTLEX", "OpenSubtitles"]
    assert [name for name in credits if name not in notice] == []
