"""All that the sheet's page shows."""

from typing import Any, Self

from characters.sheet import LONGEST_SPECIAL
from turns.rules import sheets
from turns.sheet.ahead import tabs
from turns.sheet.answering import put_to
from turns.sheet.current import CurrentSheet
from turns.sheet.form.reading import Submission
from turns.sheet.form.sections import sections_of
from turns.sheet.lasting import lasting
from turns.sheet.saving import NotSavedError
from turns.sheet.tally import tally_of
from turns.sheet.wording import differences


class SheetPage:
    """Making one rehearses the draft, which changes the viewpoint's month."""

    def __init__(self, current: CurrentSheet, sent: Submission) -> None:
        self.current, self.sent = current, sent
        self.rehearsal = current.rehearsal(sent.draft)
        self.sections = sections_of(self.rehearsal, sent.keys, current.viewpoint.campaign)
        self.refusal: NotSavedError | None = None
        self.started_from = ""

    def refused(self, refusal: NotSavedError, started_from: str) -> Self:
        """It goes on saying what it was drawn from, so it replaces nothing until he has chosen."""
        self.refusal, self.started_from = refusal, started_from
        self.current.refresh()
        return self

    def context(self) -> dict[str, Any]:
        current, rehearsal, parsed = self.current, self.rehearsal, self.rehearsal.parsed
        questions = put_to(parsed.sheet, rehearsal.questions, current.post.received)
        names, asked = {man.pk: man.name for man in rehearsal.month.living.values()}, {q.key: q.text for q in questions}
        return {
            "current": current,
            "turn": current.turn,
            "me": rehearsal.man,
            "tabs": [] if current.by_gm else tabs(current),
            "rehearsal": rehearsal,
            "sections": self.sections,
            "started_from": self.started_from if self.refusal else current.edition,
            "refusal": self.refusal,
            "differences": differences(current.draft(), parsed.draft, rehearsal.month, asked) if self.refusal else [],
            "draft": parsed.draft,
            "problems": rehearsal.problems,
            "problem_links": [(path, self.sent.keys.name(path), words) for path, words in rehearsal.problems.items()],
            "tally": tally_of(rehearsal),
            "questions": questions,
            "sent": [(names.get(petition.to_id, "another"), petition) for petition in current.post.sent],
            "is_standing": current.standing == lasting(sheets.dumps(parsed.sheet)),
            "cancelled": "unstand" in self.sent.commands and not self.refusal,
            "longest_special": LONGEST_SPECIAL,
        }
