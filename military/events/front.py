from arcadia.engine.events import Event, PlaceName
from characters.models import Character

#: Ways of saying what a command did, by its mission and its result from 1 to 6.
VERDICTS = {
    "siege": (
        ("received the keys of the town on a cushion", "dined in the governor’s palace, at the governor’s expense"),
        ("stormed the breach and sacked the place", "sprang a mine under the bastion and went in with the dust"),
        ("dug a great many trenches, and took an outwork", "pushed the saps as far as the ditch"),
        ("sat before the walls until both sides tired of it", "bombarded the walls, which did not seem to mind"),
        ("lost the siege guns to a night sortie", "had to leave the trenches when the enemy let the river in"),
        ("fled before a relieving army, leaving the dinner on the table", "woke to find the besiegers besieged"),
    ),
    "assault": (
        ("carried the works at the first rush", "had the colours on the wall before the drums had finished"),
        ("took the position at push of pike", "went in at the third attempt, and stayed"),
        ("gained the ditch, and paid dearly for it", "won forty yards of mud, at a man to the yard"),
        ("went forward, considered the matter, and came back", "found the ladders a yard too short"),
        ("broke against the palisades", "attacked the one gate at which the enemy was waiting"),
        ("went up the glacis in thousands and came down in dozens", "marched onto a mine, with the band playing"),
    ),
    "defence": (
        ("threw back every attack and chased the enemy to his tents", "sallied at dawn and came home with his guns"),
        ("held the line through a long and bloody day", "beat off five assaults, the last with paving stones"),
        ("stood firm against an enemy who hardly pressed", "kept the walls, and ate the horses"),
        ("gave up some ground that nobody is now said to have wanted", "lost a ravelin and took it back, twice"),
        ("lost the outworks and most of the men in them", "learned too late who had the key of the postern"),
        ("gave way entirely", "left by one gate as the enemy came in by the other"),
    ),
    "field-operations": (
        ("swept the enemy from the field and took his baggage", "took eleven colours and a Spanish general’s cook"),
        ("turned the enemy’s flank and had the best of the day", "forced the river under fire, and held the far bank"),
        ("marched, skirmished and claimed the advantage", "took a mill, lost it, and slept in it after all"),
        ("fought a muddled action, for which both sides have sung a Te Deum", "sought the enemy all day in a fog"),
        ("blundered into an ambush", "charged across a meadow that proved to be a marsh"),
        ("ran, and did not stop until nightfall", "brought the news of the defeat to the rear in person"),
    ),
}
RESULTS = ("Triumph", "Victory", "Hard fighting", "Stalemate", "Defeat", "Disaster")


class Action(Event, frozen=True):
    command: str
    commander: str
    verdict: str
    field: PlaceName

    column = "despatches"
    place = "From {field}"


class BattleFought(Action, frozen=True):
    result: int
    whole_army: bool
    date: str

    link = "order-of-battle/{date}/"
    common_knowledge = ("result", "whole_army")
    headline = "{outcome} at {field}"
    gazette = (
        "A courier, much splashed, brings word that the {command}, under {commander}, {verdict}.",
        "We learn by express that the {command}, led by {commander}, {verdict}.",
        "The King was woken with the news that the {command}, under {commander}, {verdict}.",
    )

    @property
    def outcome(self) -> str:
        return RESULTS[self.result - 1]

    def importance(self) -> int:
        return (62 if self.whole_army else 20) + 3 * abs(2 * self.result - 7)


class BrigadeFought(Action, frozen=True):
    gazette = (
        "The {command} {verdict}.",
        "Under {commander}, the {command} {verdict}.",
        "We have it from {commander} that the {command} {verdict}.",
        "As for the {command}, it {verdict}.",
    )


class Shone(Action, frozen=True):
    gazette = (
        "All agree that the honours of the day belong to the {command}, under {commander}.",
        "The army drinks tonight to the {command} and to {commander}.",
    )


class Broke(Action, frozen=True):
    gazette = (
        "Of the {command}, under {commander}, the despatch prefers not to speak.",
        "The {command} were last seen at some distance from the battle, {commander} leading.",
    )


class Fought(Event, frozen=True):
    man: Character
    command: str
    verdict: str
    field: PlaceName
    mission: str
    results: list[str]
    date: str

    key = "front.Fought"
    report = {"man": "At {field} you fought with the {command}, which {verdict}. {mission}; battle results: {results}."}
    link = "order-of-battle/{date}/"


class Commanded(Event, frozen=True):
    man: Character
    command: str
    ability: int
    reasons: list[str]
    result: int

    report = {"man": "You led the {command} to a result of {result}. Your effective ability was {ability}: {reasons}."}


class CameThrough(Event, frozen=True):
    man: Character

    report = {"man": "You came through unhurt."}


class Overlooked(Event, frozen=True):
    man: Character
    honour: str

    report = {"man": "The day brought you no {honour}."}


class Plundered(Event, frozen=True):
    man: Character
    crowns: int

    key = "front.Plundered"
    report = {"man": "You came away with {crowns} crowns in plunder."}
    column = "despatches"
    place = "The spoils"
    gazette = (
        "{man} has sent home a cart worth {crowns} crowns.",
        "{man} has rescued {crowns} crowns’ worth of plate from the enemy.",
        "{man} is the richer by {crowns} crowns.",
    )


class HungBack(Event, frozen=True):
    man: Character

    report = {"man": "You kept well to the rear, where there was no plunder. Nobody noticed."}


class SeenSkulking(Event, frozen=True):
    man: Character

    report = {"man": "You were seen keeping to the rear, and forfeit any honour or plunder."}
    column = "despatches"
    place = "Conspicuous by their absence"
    weight = 32
    headline = "Where was {man}?"
    gazette = (
        "{man} guarded the baggage throughout the action, although nobody had asked him to.",
        "{man} was found after the battle inspecting the underside of a wagon.",
        "{man} is said to have had a most distinct view of the fighting, through a glass.",
    )


class Arraigned(Event, frozen=True):
    man: Character
    offence: str

    report = {"man": "You will answer to a court martial for {offence}."}
    column = "despatches"
    place = "Under arrest"
    weight = 48
    headline = "{man} is charged with {offence}"
    gazette = ("{man} must answer to a court martial for {offence}.",)
    together = gazette


class Learnt(Event, frozen=True):
    man: Character
    change: str
    ability: str

    key = "front.Learnt"
    report = {"man": "The season’s command has {change} your military ability to {ability}."}


class Noticed(Event, frozen=True):
    man: Character

    key = "front.Noticed"
    report = {"man": "The King has heard how you led your men, which gives you a claim to a title."}


class Encamped(Event, frozen=True):
    man: Character
    battle: str

    report = {"man": "There was no battle this month. You may expect one in {battle}."}


class InHospital(Event, frozen=True):
    man: Character

    report = {"man": "You lay sick in the hospital tents, and missed the battle."}


class CampNews(Event, frozen=True):
    man: Character
    unit: str

    column = "despatches"
    place = "From the camp"
    gazette = (
        "No action is reported by the {unit}. {man} writes that the bread is green and the wine is not.",
        "The {unit} have marched eleven leagues east and, on better information, eleven west. {man} asks for boots.",
        "It has rained on the {unit} for nineteen days. {man} is reported afloat and in good spirits.",
        "The {unit} stood to arms all Tuesday night against what {man} identified at dawn as cows.",
        "The pay chest has not reached the {unit}, but the dice have. {man} sends his regards to Paris.",
        "A trumpeter came from the enemy to the {unit}, to ask that {man} stop practising the lute.",
        "The {unit} have captured a goose. {man} was present.",
        "The {unit} have been reviewed by a duke. {man} was told to stand behind somebody cleaner.",
        "The surgeon of the {unit} has a new saw. {man} writes that he has never felt better.",
        "The {unit} have built a bridge, and {man} has been sent to look for the river.",
        "A spy taken in the lines of the {unit} has won a month’s pay from {man}, who wants a rematch.",
        "The {unit} are quartered on a convent. {man} has learned to make jam.",
    )
