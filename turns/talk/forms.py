"""The checks on what is said, for the pages and the API alike."""

from typing import Any

from django import forms
from django.http import QueryDict

from arcadia.text import clean_name, likeness
from turns.gazette.press.forms import LongText
from turns.models.talk import ADDRESSED, LONGEST_COMPLAINT, LONGEST_TITLE, Kind, Post, Thread
from turns.talk import letters, writing
from turns.talk.earshot import hearers, is_captive
from turns.talk.talker import ONLY_FELLOW_PRISONERS, Talker
from turns.talk.voices import THE_GM, Directory, Voice, by_key, gm_as, voice_of
from turns.talk.votes import LONGEST_OPTION, MOST_OPTIONS

LONGEST_INVENTED_NAME = 60


def as_choices(directory: Directory) -> list[Any]:
    return [(heading, [(each.key, each.label) for each in voices]) for heading, voices in directory.items() if voices]


def party_facing(letters: Thread, voice: Voice) -> Voice:
    return next((Voice(*party) for party in letters.parties.items() if party[0] != voice.key), voice)


class SpeakingForm(forms.Form):
    """A reply. Someone with one voice is not asked which, but the form still says which it was drawn for."""

    voice = forms.ChoiceField(
        label="As", required=False, error_messages={"invalid_choice": "You can no longer speak as him here."}
    )
    invented = forms.CharField(label="Or as someone you invent", max_length=LONGEST_INVENTED_NAME, required=False)
    text = LongText(label="Reply")

    def __init__(self, talker: Talker, thread: Thread, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.talker, self.thread = talker, thread
        directory = talker.voices(thread)
        self.voices = by_key(directory)
        self.fields["voice"].choices = as_choices(directory)  # type: ignore[attr-defined]
        self.fields["voice"].initial = next(iter(self.voices), "")
        if len(self.voices) < 2:
            self.fields["voice"].widget = forms.HiddenInput()
        if not talker.may_be_anyone(thread):
            del self.fields["invented"]

    @property
    def speaker(self) -> Voice:
        if name := self.cleaned_data.get("invented"):
            return gm_as(name)
        return self.voices[self.cleaned_data["voice"] or next(iter(self.voices))]

    @property
    def other_party(self) -> Voice:
        """Of letters."""
        return party_facing(self.thread, self.speaker)

    def suggest_voice(self, posts: list[Post]) -> None:
        """The GM goes on as whoever he last was there."""
        if spoken := [post.sender for post in posts if post.sender in self.voices]:
            self.fields["voice"].initial = spoken[-1]

    def why_pointless(self) -> str:
        """Why he should not be offered the form at all."""
        if not self.voices:
            return self.talker.why_not(self.thread)
        if self.thread.kind != Kind.LETTERS or len(self.voices) > 1:
            return ""
        [voice] = self.voices.values()
        to = party_facing(self.thread, voice)
        if to.key in self.talker.rivals:
            return f"{to.name} is played by the computer, and cannot read free text."
        return letters.obstacle(self.talker, voice, to)

    def clean_invented(self) -> str:
        if not self.cleaned_data["invented"]:
            return ""
        name = clean_name(self.cleaned_data["invented"])
        if likeness(name) in {likeness(man.name) for man in self.talker.month.living.values()}:
            raise forms.ValidationError("That is a gentleman’s real name. Choose another.")
        return name

    def clean(self) -> dict[str, Any]:
        if not self.voices:
            self.errors.pop("voice", None)
            raise forms.ValidationError(self.talker.why_not(self.thread))
        if not self.errors and (why := writing.over_the_limit(self.talker, self.thread) or self.obstacle()):
            raise forms.ValidationError(why)
        return self.cleaned_data

    def obstacle(self) -> str:
        if self.thread.kind == Kind.LETTERS:
            return letters.obstacle(self.talker, self.speaker, self.other_party)
        me = self.talker.me
        if self.thread.kind == Kind.CIRCLE and me and is_captive(me) and not self.speaker.is_gms:
            return ONLY_FELLOW_PRISONERS * (hearers(self.talker.month, self.thread, me) == [me])
        return ""

    def save(self) -> Post:
        if self.thread.kind == Kind.LETTERS:
            return letters.write(self.talker, self.speaker, self.other_party, self.cleaned_data["text"])
        return writing.speak(self.talker, self.thread, self.speaker, self.cleaned_data["text"])


class LetterForm(SpeakingForm):
    to = forms.ChoiceField()
    text = LongText(label="Letter")
    field_order = ["voice", "invented", "to", "text"]

    def __init__(self, talker: Talker, *args: Any, **kwargs: Any) -> None:
        super().__init__(talker, Thread(campaign=talker.campaign, kind=Kind.LETTERS), *args, **kwargs)
        directory = letters.correspondents(talker)
        self.correspondents = by_key(directory)
        self.fields["to"].choices = [("", "Choose…"), *as_choices(directory)]  # type: ignore[attr-defined]
        self.fields["to"].error_messages["invalid_choice"] = self.why_unlisted(self.data.get("to", "")).replace(
            "%", "%%"
        )

    def why_unlisted(self, key: str) -> str:
        talker, man = self.talker, self.talker.month.living.get(key)
        if talker.participant.silenced:
            return talker.silence
        voice = voice_of(talker.me) if talker.me else THE_GM
        return (man and letters.obstacle(talker, voice, voice_of(man))) or "No letter of yours can reach him."

    @property
    def other_party(self) -> Voice:
        return self.correspondents[self.cleaned_data["to"]]


class ThreadForm(SpeakingForm):
    men = forms.MultipleChoiceField(
        label="With",
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Name somebody.", "invalid_choice": "One of those can no longer be reached."},
    )
    title = forms.CharField(max_length=LONGEST_TITLE)
    text = LongText(label="What you have to say")
    options = forms.CharField(
        label="Put it to a vote",
        required=False,
        widget=forms.Textarea({"rows": 3}),
        help_text="One answer on each line, or leave it empty. Each player has one vote.",
    )
    pinned = forms.BooleanField(label="Pin it to the top", required=False)
    field_order = ["voice", "invented", "men", "title", "text"]

    def __init__(self, talker: Talker, thread: Thread, *args: Any, **kwargs: Any) -> None:
        super().__init__(talker, thread, *args, **kwargs)
        if thread.kind in ADDRESSED:
            self.candidates = {each.key: each for each in candidates(talker)}
            self.fields["men"].choices = [each[:2] for each in self.candidates.values()]  # type: ignore[attr-defined]
        else:
            del self.fields["men"]
        if not talker.visit.is_gm:
            del self.fields["options"]
        if not (talker.visit.is_gm and thread.is_public):
            del self.fields["pinned"]

    @property
    def others(self) -> list[Voice]:
        return [self.candidates[key] for key in dict.fromkeys(self.cleaned_data.get("men", ()))]

    def clean_options(self) -> list[str]:
        options = list(dict.fromkeys(filter(None, map(str.strip, self.cleaned_data["options"].splitlines()))))
        if options and not 2 <= len(options) <= MOST_OPTIONS:
            raise forms.ValidationError(f"A vote needs from 2 to {MOST_OPTIONS} different answers.")
        if any(len(each) > LONGEST_OPTION for each in options):
            raise forms.ValidationError(f"An answer can have at most {LONGEST_OPTION} characters.")
        return options

    def obstacle(self) -> str:
        if len(self.others) >= writing.MOST_IN_A_CIRCLE:
            return f"A circle holds at most {writing.MOST_IN_A_CIRCLE}, with yourself."
        if self.cleaned_data.get("options") and not self.speaker.is_gms:
            return "Only the GM puts a question to a vote. Choose one of his voices."
        others = (each for each in self.others if each.key != self.speaker.key and not each.is_gms)
        return next(filter(None, (letters.obstacle(self.talker, self.speaker, each) for each in others)), "")

    def save(self) -> Post:
        given = self.cleaned_data
        self.thread.pinned = given.get("pinned", False)
        more = {"title": given["title"], "options": given.get("options", [])}
        return writing.begin(self.talker, self.thread, self.speaker, self.others, given["text"], **more)


def candidates(talker: Talker) -> list[Voice]:
    """Those whom he could name to a circle."""
    return letters.gentlemen(talker)["Gentlemen"] + [THE_GM] * (talker.company.has_a_gm and not talker.visit.is_gm)


class CorrectionForm(forms.Form):
    title = forms.CharField(max_length=LONGEST_TITLE)
    text = LongText()

    def __init__(self, post: Post, given: QueryDict | None) -> None:
        super().__init__(given, initial={"title": post.title, "text": post.text})
        if not post.title:
            del self.fields["title"]


class ComplaintForm(forms.Form):
    reason = forms.CharField(label="What is wrong with it?", max_length=LONGEST_COMPLAINT, required=False)
