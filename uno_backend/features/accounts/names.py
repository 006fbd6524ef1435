"""Names in any script, and when two of them are the same name."""

import unicodedata

import regex

from uno_backend.errors import invalid

MAX_LENGTH = 32

# Spaces, a BOM and direction marks cling to the ends of pasted text.
_PADDING = " \t\r\n\xa0\u1680\u202f\u205f\u3000\ufeff\u200e\u200f" + "".join(map(chr, range(0x2000, 0x200C)))
_FORBIDDEN = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Noncharacter_Code_Point}\u202a-\u202e\u2066-\u2069]")
# Joiners and variation selectors belong in Persian and emoji, but must not tell two names apart.
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\ufffc\U00013441\U00013442\U0001d159]")
_VISIBLE = regex.compile(r"[^\p{M}\s]")
# Turkish pairs I with ı and İ with i, which case folding leaves apart.
_TURKISH_I = regex.compile(r"[iı]\u0307*")
_APOSTROPHES = str.maketrans("’‘ʼ", "'''")  # Phones type curly ones.


def clean(text: str, field: str = "name", max_length: int = MAX_LENGTH) -> str:
    """The name as it is stored and shown. Raises `Refused` if it is none."""
    name = text.strip(_PADDING)
    if len(name) <= 8 * max_length:  # Normalising is slow on long runs of marks, and cannot shrink these enough.
        name = unicodedata.normalize("NFC", name)
    if not 1 <= len(name) <= max_length:
        raise invalid(field, f"Must be 1 to {max_length} characters long.")
    if found := _FORBIDDEN.search(name):
        raise invalid(field, f"Must not hold the control or text-direction character U+{ord(found[0]):04X}.")
    if not _VISIBLE.search(key(name)):
        raise invalid(field, "Must hold a visible character.")
    return name


def key(name: str) -> str:
    """Equal for names that differ only in letter case, Unicode form, spacing or invisible characters."""
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold()).casefold()
    folded = _TURKISH_I.sub("i", _INVISIBLE.sub("", folded))
    return " ".join(unicodedata.normalize("NFC", folded).translate(_APOSTROPHES).split())
