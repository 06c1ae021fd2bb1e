import json
import subprocess
import sys

import pytest

from juiz import ModelNotFoundError, Referee
from juiz.language import model
from juiz.language import model_files as models
from juiz.language.analysis import SpanKind
from juiz.language.analyzer import Analyzer
from juiz.language.loading import open_lexicon


def fake_model(folder, name):
    (folder / name).mkdir()
    (folder / name / "__init__.py").touch()
    meta = {"lang": "pt", "name": name.removeprefix("pt_"), "version": "1.0"}
    (folder / name / "meta.json").write_text(json.dumps(meta))


def test_the_order_is_the_setting_then_lg_then_md_then_none(tmp_path, monkeypatch):
    monkeypatch.delenv("JUIZ_MODEL")
    monkeypatch.setattr(models, "download_folders", tuple)
    monkeypatch.setattr(sys, "path", [str(tmp_path)])
    monkeypatch.setattr(sys, "path_importer_cache", {})
    chosen = [models.choose_model()]
    for name in ("pt_core_news_md", "pt_core_news_lg", "pt_mine"):
        fake_model(tmp_path, name)
        sys.path_importer_cache.clear()
        chosen.append(models.choose_model().name)
    monkeypatch.setenv("JUIZ_MODEL", str(tmp_path / "pt_mine"))
    chosen.append(models.choose_model().name)
    assert chosen == [None, "pt_core_news_md", "pt_core_news_lg", "pt_core_news_lg", "pt_mine"]


def test_a_model_that_was_asked_for_must_exist():
    with pytest.raises(ModelNotFoundError, match="pt_missing"):
        Referee(model="pt_missing")


def test_without_a_model_the_referee_rules_and_says_so_once(referee, monkeypatch):
    monkeypatch.delenv("JUIZ_MODEL")
    program = (
        "import sys, juiz, juiz.language.model_files as m; m.find_model = lambda name: None;"
        "print([juiz.Referee().judge_guess(keyword='Cão', guess='poodle').hit for _ in 'ab']);"
        "print('spacy' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout.split("\n")[:2] == ["[True, True]", "False"]
    assert done.stderr.count("juiz model install") == 1


@pytest.fixture
def analyzer(referee_with_model, installed_model):
    return Analyzer(open_lexicon(), installed_model)


def test_the_models_answers_land_in_the_analysis(analyzer):
    analysis = analyzer.with_unlisted_spans(analyzer.clue("eles jogaram com Zenóbio Quaresma"))
    analysis = analyzer.with_model(analysis)
    assert (analysis.tokens[1].model.word_class, analysis.tokens[1].model.lemma) == (
        "VERB",
        "jogar",
    )
    entities = [span for span in analysis.unlisted_spans if span.kind is SpanKind.ENTITY]
    assert "zenóbio quaresma" in [span.phrase.spelling for span in entities]


def test_the_model_does_not_grow(analyzer, installed_model):
    strings = model.load(installed_model).vocab.strings
    analyzer.with_model(analyzer.clue("casa"))
    before = len(strings)
    analyzer.with_model(analyzer.clue("zumbiloide florbante crostimbo"))
    assert len(strings) == before


@pytest.mark.parametrize(("clue", "valid"), [("coberto de penas", False), ("troca de penas", True)])
def test_the_model_only_bets(referee, referee_with_model, clue, valid):
    request = {"keyword": "Coruja", "letters": clue[0], "clue": clue}
    bet = referee_with_model.validate_clue(**request)
    assert (bet.valid, bet.certain, referee.validate_clue(**request).certain) == (
        valid,
        False,
        False,
    )
