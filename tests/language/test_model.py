import json
import subprocess
import sys

import pytest

from juiz import ModelNotFoundError, Referee
from juiz.language import models


def fake_model(folder, name):
    (folder / name).mkdir()
    (folder / name / "__init__.py").touch()
    meta = {"lang": "pt", "name": name.removeprefix("pt_"), "version": "1.0"}
    (folder / name / "meta.json").write_text(json.dumps(meta))


def test_the_order_is_the_setting_then_lg_then_md_then_none(tmp_path, monkeypatch):
    monkeypatch.delenv("JUIZ_MODEL")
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
        "import sys, juiz, juiz.language.models as m; m._find = lambda name: None;"
        "print([juiz.Referee().judge_guess(keyword='Cão', guess='poodle').hit for _ in 'ab']);"
        "print('spacy' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout.split("\n")[:2] == ["[True, True]", "False"]
    assert done.stderr.count("juiz model install") == 1


def test_install_asks_pip_for_the_pinned_release(juiz, monkeypatch):
    commands = []
    monkeypatch.setattr(models, "_find", lambda name: None)
    failed = subprocess.CompletedProcess([], 1)
    monkeypatch.setattr(subprocess, "run", lambda command, **_: commands.append(command) or failed)
    status, _, errors = juiz("model", "install")
    assert commands[0][-1].endswith("/pt_core_news_lg-3.8.0-py3-none-any.whl")
    assert (status, "JUIZ_MODEL" in errors) == (2, True)


def test_our_components_read_lemmas_and_names_without_a_model(referee):
    tokens = referee.pipeline.read("PAES jogaram em Nova York")
    assert [(token.lemma, token.word_class) for token in tokens[:2]] == [
        ("pão", "NOUN"),
        ("jogar", "VERB"),
    ]
    assert [token.word_class for token in tokens[3:]] == ["PROPN", "PROPN"]


def test_the_pipeline_does_not_grow(referee):
    strings = referee.pipeline.load().vocab.strings
    referee.pipeline.read("casa")
    before = len(strings)
    referee.pipeline.read("zumbiloide florbante crostimbo")
    assert len(strings) == before


def test_the_model_runs_before_our_components(referee_with_model):
    names = referee_with_model.pipeline.load().pipe_names
    assert "morphologizer" in names
    assert names[-2:] == ["juiz_lemmas", "juiz_names"]


@pytest.mark.parametrize(("clue", "valid"), [("coberto de penas", False), ("troca de penas", True)])
def test_the_model_only_bets(referee, referee_with_model, clue, valid):
    request = {"keyword": "Coruja", "letters": clue[0], "clue": clue}
    bet = referee_with_model.validate_clue(**request)
    assert (bet.valid, bet.certain, referee.validate_clue(**request).certain) == (
        valid,
        False,
        False,
    )
