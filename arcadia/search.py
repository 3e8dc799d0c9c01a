import unicodedata

LONGEST_QUERY = 100


def searchable(text: str) -> str:
    """Text as it is searched: “eloise d'aubigne” finds Éloïse d’Aubigné."""
    return unicodedata.normalize("NFKD", text.replace("’", "'").casefold()).encode("ascii", "ignore").decode()


def terms_of(query: str) -> list[str]:
    return searchable(query[:LONGEST_QUERY].replace("\0", "")).split()
