import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from uno_backend.errors import Refused
from uno_backend.features.accounts import names


@pytest.mark.parametrize(
    "name",
    ["李雷", "O'Brien", "Søren Å", "x", "x" * 32, "محمد", "می\u200cخواهم", "अर्जुन", "👩\u200d🚀", "<b>&amp;", "007"],
)
def test_a_name_in_any_script_is_kept_as_typed(name):
    assert names.clean(name) == name


@pytest.mark.parametrize("typed", [" Ada ", "\tAda\r\n", "\ufeffAda", "\u3000Ada\xa0", "\u200eAda\u200b"])
def test_padding_is_trimmed(typed):
    assert names.clean(typed) == "Ada"


def test_length_is_counted_after_trimming_and_composing():
    assert names.clean(" " + "e\u0301" * 32 + " ") == "é" * 32


@pytest.mark.parametrize(
    ("cause", "typed"),
    [
        ("1 to 32", ["", "   ", "\u200b", "x" * 33, "a" + "\u0301\u0316" * 8000]),
        ("control", ["a\0b", "a\nb", "a\tb", "\x1b[31m", "a\x7f", "a\x85b", "a\u2028b", "a\uffff"]),
        ("text-direction", ["\u202eadA", "a\u202db", "a\u2066b\u2069"]),
        ("visible", ["\u3164", "\u2800", "\u200d", "\u2060 \u2060", "\u0301", "\ufe0f", "\xad", "\U000e0041"]),
        ("visible", ["\uffa0", "\ufffc", "\U00013441"]),
    ],
)
def test_what_is_no_name_is_refused_with_the_cause(cause, typed):
    for text in typed:
        with pytest.raises(Refused, match=f"name: .*{cause}"):
            names.clean(text)


@pytest.mark.parametrize(
    "spellings",
    [
        ["Ada", "ADA", "ａｄａ", "𝐀𝐝𝐚", "A\u200bda", "Ada\ufe0f"],
        ["Åsa", "A\u030asa", "\u212bSA"],
        ["Straße", "STRASSE", "STRAẞE"],
        ["Οδυσσευς", "ΟΔΥΣΣΕΥΣ"],
        ["O'Brien", "o’brien"],
        ["Ada L", "Ada  L", "Ada\xa0L"],
        ["ışık", "IŞIK", "Işık"],
        ["İpek", "ipek", "İPEK"],
    ],
)
def test_spellings_of_one_name_share_a_key(spellings):
    assert len({names.key(each) for each in spellings}) == 1


def test_different_names_have_different_keys():
    different = ["Asa", "Åsa", "A sa", "李雷", "李蕾", "Zaneta", "Żaneta", "👩", "👨"]
    assert len({names.key(each) for each in different}) == len(different)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.text(st.characters(categories=["Lu", "Ll", "Lt", "Nd", "Zs"]), max_size=8))
def test_the_key_ignores_case_and_unicode_form(name):
    forms = [unicodedata.normalize(form, name) for form in ("NFC", "NFD", "NFKC", "NFKD")]
    assert {names.key(each) for each in (*forms, name.upper(), name.lower())} == {names.key(name)}
