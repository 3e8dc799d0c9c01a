"""The checks on what players write, for the pages and the API alike."""

from typing import Any

from django import forms

from arcadia.search import searchable
from arcadia.text import clean_name, likeness
from characters.models import Character
from characters.month import Month
from turns.gazette.press.column import unprinted
from turns.models.press import LONGEST_TEXT, Piece

MOST_PIECES_WAITING = 5


class LongText(forms.CharField):
    """It has no `maxlength`, with which a browser would silently cut what is pasted in."""

    def __init__(self, **kwargs: Any) -> None:
        help_text = f"Up to {LONGEST_TEXT:,} characters. *Italics*, **bold**, lists and links work as in Markdown."
        super().__init__(max_length=LONGEST_TEXT, help_text=help_text, widget=forms.Textarea({"rows": 9}), **kwargs)
        del self.widget.attrs["maxlength"]

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class PieceForm(forms.ModelForm):
    text = LongText()

    class Meta:
        model = Piece
        fields = ["title", "text", "byline", "pen_name"]
        labels = {"byline": "Print it", "pen_name": "Pen name, if you use one"}

    def __init__(self, month: Month, author: Character, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.month, self.instance.author = month, author

    def clean_pen_name(self) -> str:
        typed: str = self.cleaned_data["pen_name"]
        return typed and clean_name(typed)

    def clean(self) -> dict[str, Any]:
        piece, pen_name = self.instance, self.cleaned_data.get("pen_name", "")
        byline = self.cleaned_data.get("byline")
        if pen_name and byline == Piece.Byline.SIGNED:
            self.add_error("byline", "You have given a pen name. Choose “Under a pen name”, or clear it to sign.")
        if byline == Piece.Byline.PEN_NAME and "pen_name" not in self.errors:
            real_names = {searchable(likeness(man.name)) for man in self.month.living.values()} - {""}
            if not pen_name:
                self.add_error("pen_name", "Give a pen name, or choose to leave the piece unsigned.")
            elif searchable(likeness(pen_name)) in real_names:
                self.add_error("pen_name", "That is a gentleman’s real name. Choose another.")
        waiting = unprinted(piece.author.campaign_id).filter(author=piece.author_id, kept_by="").exclude(pk=piece.pk)
        if waiting.count() >= MOST_PIECES_WAITING:
            self.add_error(None, f"You may have {MOST_PIECES_WAITING} pieces waiting at once. Withdraw one first.")
        # What the GM approved was other words than these.
        piece.verdict, piece.award = Piece.Verdict.WAITING, 0
        return self.cleaned_data
