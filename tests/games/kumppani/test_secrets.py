"""What a seat must not see. Where two games differ only in a secret, their views must be equal."""

import pytest

OTHERS = (None, 1, 2, 3)


def views(table):
    return [table.view(seat, language) for seat in OTHERS for language in ("pt", "en")]


@pytest.mark.parametrize("card", ["match", "capital", "same", "closest", "figure"])
def test_no_answer_reaches_anyone_before_the_reveal(sit, card):
    one, other = sit(), sit()
    for table, text in ((one, "4711"), (other, "doze")):
        table.start(card)
        table.do(0, "answer", 0, text)
    while not one.view().challenge.revealed:
        assert views(one) == views(other)
        assert one.view(0).challenge.answers[0].text == "4711"
        one.answer("3")
        other.answer("3")
    assert one.view(1).challenge.answers[0].text == "4711"


def test_a_partner_does_not_see_the_drawing_before_both_are_named(sit):
    one, other = sit(), sit()
    for table, x in ((one, 1), (other, 2)):
        table.start("figure")
        table.do(0, "sketch", strokes=[[(x, x)]])
        table.answer("sorvete")
    assert views(one) == views(other)
    one.answer("pizza")
    assert one.view(1).challenge.drawings[0].strokes == (((1, 1),),)


def test_a_thrown_hand_is_hidden_until_both_are(sit):
    one, other = sit(), sit()
    for table, hand in ((one, "rock"), (other, "paper")):
        table.start("match")
        table.answer("sol", "lua")
        table.do(0, "dispute")
        table.do(0, "throw", hand)
    assert views(one) == views(other)


def test_only_artists_see_what_is_to_be_drawn(sit):
    table = sit()
    table.draw("drawing")
    assert not any("achorro" in repr(table.view(seat)) for seat in (0, *OTHERS))
    table.do(0, "artist", 1)
    table.do(2, "artist", 2)
    table.do(0, "start")
    table.do(1, "sketch", strokes=[[(5, 5)]])
    for guess in ("animal", "xurumbamba"):
        table.do(0, "guess", text=guess)
    knowing = [seat for seat in (0, *OTHERS) if "achorro" in repr(table.view(seat))]
    assert knowing == [1, 2]
    assert table.view(0).challenge.drawings[0].strokes == (((5, 5),),)
    assert table.game.overrulings() == []
    table.run_out()
    assert table.view(0).challenge.prompts == ("Cachorro",)


def test_the_answer_sheet_comes_afterwards(sit):
    table = sit()
    table.start("trivia")
    table.answer("Marte")
    assert not any("Vênus" in repr(table.view(seat)) for seat in (0, *OTHERS))
    table.answer("Marte")
    assert table.view().challenge.sheet == (("Vênus",),)
