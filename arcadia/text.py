"""What text may hold, and when two names are the same."""

import re
import unicodedata

from django.core.exceptions import ValidationError
from precis_i18n import get_profile

#: What XML, a spreadsheet or PostgreSQL cannot hold, and the other control characters but tab and the ends of lines.
UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
CONTROL_CHARACTERS = "This holds a control character, which cannot be printed. Type it again rather than pasting it."
AS_TYPED, AS_COMPARED = get_profile("NicknameCasePreserved"), get_profile("NicknameCaseMapped")
#: The invisible characters that an emoji is built with. RFC 8266 has no place for them.
IN_EMOJI = re.compile(r"(?<=[^\w\s\x00-\u2069])[\ufe0e\ufe0f\u200d]+")
PLAIN_PUNCTUATION = str.maketrans(dict.fromkeys("’‘‛ʼʻʹ`´′", "'") | dict.fromkeys("‐‑‒–—−", "-"))

#: Cyrillic and Greek letters that are drawn as Latin ones are.
LOOKALIKES = str.maketrans("АВЕКМНОРСТХУІЈЅаеорсухіјѕԁΑΒΕΖΗΙΚΜΝΟΡΤΥΧον", "ABEKMHOPCTXYIJSaeopcyxijsdABEZHIKMNOPTYXov")


def has_control_characters(text: str) -> bool:
    return bool(UNPRINTABLE.search(text))


def validate_printable(text: object) -> None:
    if has_control_characters(str(text)):
        raise ValidationError(CONTROL_CHARACTERS, "control_characters")


def printable(text: str) -> str:
    """For text that is already stored, or that there is nobody to ask about."""
    return UNPRINTABLE.sub(" ", text)


def clean_name(typed: str) -> str:
    """The name with its spaces tidied, if RFC 8266 allows it as a nickname and it has something to read."""
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    try:
        AS_TYPED.enforce(IN_EMOJI.sub("", name))
    except UnicodeError:
        raise ValidationError("A name cannot be blank, or hold invisible or control characters.") from None
    if not any(letter.isalnum() for letter in name):
        raise ValidationError("A name needs a letter or two.")
    return name


def likeness(name: str) -> str:
    """Equal for names that are equal to the eye. It takes any name, since old ones were not checked."""
    visible = "".join(each for each in " ".join(name.split()) if unicodedata.category(each)[0] != "C")
    plain = IN_EMOJI.sub("", visible).translate(PLAIN_PUNCTUATION | LOOKALIKES)
    try:
        return str(AS_COMPARED.enforce(plain))
    except UnicodeError:
        return plain.casefold()
