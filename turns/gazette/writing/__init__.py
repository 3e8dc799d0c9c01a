"""Sentences: the phrase book, and filling its wordings in."""
