import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexmat import BadInput
from hexmat.files.importers.characters import read_characters, recognises
from tests.files.characters.sheets import FILES, GURPS, chummer, duel, gcs

ODDITIES = ["", "0", "-1", "1e999", "9" * 50, "0.5", "null", "true", "[]", "{}", '"', "nan", "referee", "x" * 300, "²"]


@pytest.mark.parametrize("name", FILES)
@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(changes=st.lists(st.tuples(st.randoms(use_true_random=True), st.sampled_from(ODDITIES)), min_size=1, max_size=3))
def test_a_mutated_file_gives_figures_that_can_fight_or_a_message(name, changes):
    text, rules = FILES[name]
    for chance, oddity in changes:
        word = chance.choice(list(re.finditer(r"(?<![\w</])[\w.+-]+", text)))
        text = text[: word.start()] + oddity + text[word.end() :]
    try:
        found = read_characters(name, text.encode(), rules)
    except BadInput as fault:
        assert str(fault).startswith(name)
    else:
        assert found.figures[0]["name"] in duel(rules, found.figures[0]).view().figures


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.gcs", b"", "empty"),
        ("a.gcs", b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        ("a.gcs", b'<?xml version="1.0"?><character version="5"></character>', "too old"),
        ("a.gcs", b'{"version": 5, "attr', "damaged"),
        ("a.gcs", b'{"resolution": {}}', "not a GCS character"),
        ("a.gcs", b'{"calc":' + b"[" * 100_000, "nested too deeply"),
        ("a.chum", b"<map/>", "not a Chummer character"),
        ("a.chum5", b"<character/>", "another edition"),
        ("a.chum5lz", b"]\0\0", "another edition"),
        ("a.xlsx", b"PK\3\4", "as CSV"),
        ("a.csv", b"name\n" * 7_000_000, "too large"),
    ],
    ids=range(11),
)
def test_a_broken_empty_or_wrong_kind_of_file_is_named_with_the_cause(name, data, cause):
    assert recognises(name, data)
    with pytest.raises(BadInput, match=f"^{name}: .*{cause}"):
        read_characters(name, data, GURPS)


def test_characters_are_known_by_their_content_under_another_name():
    assert recognises("tam.json", json.dumps(gcs()).encode())
    assert recognises("bruno.xml", chummer().encode("utf-16"))
    assert not recognises("map.json", b'{"type": "map", "layers": [{"name": "floor"}]}')
    assert not recognises("map.tmx", b'<?xml version="1.0"?><map/>')
