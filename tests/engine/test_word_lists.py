"""The packer holds every list of words to the constants that index it."""

import tomllib

import pytest

from core import assets
from core.survival.terms import causes, tags
from host_sim.packing import survival, text, word_lists
from host_sim.support.errors import UserError
from tests import own_tables

MODES = 'by = "survival/terms/modes.py"\n'


def packed(source):
    return [entry[1:] for entry in text.flatten("words", tomllib.loads(source))]


def test_words_take_their_index_from_their_constant_whatever_their_order():
    source = MODES + 'nightmare = "c"\nstandard = "a"\nhardcore = "b"'
    assert packed(source) == [(0, b"a"), (1, b"b"), (2, b"c")]
    assert packed('yes = "b"\nno = "a"') == [(0, b"a"), (1, b"b")]


def test_a_run_of_constants_ends_at_a_blank_line_and_a_bit_is_indexed_by_its_number():
    keys = {"exhausted": "", "starving": "", "infected": "", "sick": ""}
    listed = word_lists.indexed("ills", {"by": "survival/terms/tags.py:EXHAUSTED", **keys})
    assert [1 << index for index, _, _ in listed] == [getattr(tags, key.upper()) for key in keys]
    assert assets.text("survival.approach", tags.PERCEIVE.bit_length() - 1) == "Look closer"


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        (MODES + 'standard = "a"\nhardcore = "b"', "needs `nightmare`"),
        (MODES + 'standard = ""\nhardcore = ""\nnightmare = ""\neasy = ""', "has `easy`"),
        ('yes = "b"', "needs `no`"),
        ('list = ["a", "b"]', "words.list is a bare list"),
        ('by = "survival/terms/nothing.py"\nany = []', "no constants"),
        ('by = "survival/terms/fight_balance.py:FORMS"\nany = ["a", "b"]', "has 2 items, but"),
    ],
)
def test_a_list_that_does_not_match_is_refused(source, complaint):
    with pytest.raises(UserError, match=complaint):
        packed(source)


def test_a_cause_of_death_with_no_epitaph_is_refused(tmp_path):
    path = own_tables.copy_to(tmp_path / "tables") / "words.toml"
    assert assets.text("table.causes", causes.CAUSE_ENCOUNTER)
    lines = path.read_text(encoding="utf-8").splitlines()
    kept = [line for line in lines if not line.startswith("cause_encounter")]
    path.write_text("\n".join(kept), encoding="utf-8")
    with pytest.raises(UserError, match="causes needs `cause_encounter`"):
        list(survival.entries(path.parent))
