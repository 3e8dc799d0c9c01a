import re
import unicodedata
from functools import lru_cache

LONGEST_QUERY = 100
#: What is typed for the characters that Unicode does not take apart.
TYPED_AS = {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th"}
TYPED_AS |= dict.fromkeys("‘’ʼ", "'") | dict.fromkeys("“”„«»", '"') | dict.fromkeys("‐‑–—", "-")
NOT_ASCII = re.compile(r"[^\x00-\x7f]")
#: A phrase in quotation marks, or a word.
TERM = re.compile(r"\"([^\"]+)\"|(\w+(?:'\w+)*)")


def searchable(text: str) -> str:
    """Text as it is searched: “eloise d'aubigne” finds Éloïse d’Aubigné, and “sacrecoeur” Sacrecœur."""
    return NOT_ASCII.sub(lambda found: as_typed(found[0]), text).lower()


@lru_cache(maxsize=4096)
def as_typed(character: str) -> str:
    parts = unicodedata.normalize("NFKD", character).casefold()
    return "".join(TYPED_AS.get(part, part) for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))


def terms_of(query: str) -> list[str]:
    """Its words and quoted phrases, without the punctuation around them."""
    found = TERM.findall(searchable(query[:LONGEST_QUERY].replace("\0", "")))
    return [term for phrase, word in found if (term := word or " ".join(phrase.split()))]
