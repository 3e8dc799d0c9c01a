"""What the editor knows of each kind of event, by its key. One that is not here is printed in its own words."""

DECIDED = ("duels.Yielded", "Felled", "duels.Killed")
DUELS = (*DECIDED, "Drawn")
DEPARTURES = ("Died", "Retired")
SERMONS = ("Praised", "Condemned")
HOSTING = ("Hosted", "Treated", "GaveAParty")
PARTINGS = ("GaveUp", "LeftUnpaid", "LeftNeglected", "SheWalkedOut")
COURTSHIPS = ("WonLady", "StoleLady")
PURCHASES = ("BoughtRank", "BoughtResidence", "BoughtHolding", "GaveAParty", "LostMost")
PLAYS = ("Triumph", "Tolerated", "Hissed")
RAIDS = ("raids.Raided", "RaidRepulsed", "RaidIndecisive")
VERDICTS = ("Acquitted", "Convicted", "Cleared", "Sentenced")
LANDFALLS = ("Docked", "expeditions.Plundered", "Foundered")
LOSSES_OF_OFFICE = ("OfficeLost", "ResignedOffice", "appointments.Dismissed", "QuietlyDismissed")
#: What befalls a man, or a command, on the day of a battle.
OF_COMMANDS = ("BrigadeFought", "Shone", "Broke", "OfficersKilled")
IN_BATTLE = (
    *("casualties.Killed", "Died", "casualties.Maimed", "Wounded", "Infected", "HorseKilled", "TakenPrisoner"),
    *("Mentioned", "Promoted", "Brevetted", "Redeemed", "front.Plundered", "SeenSkulking", "Arraigned"),
)

#: How a week was spent. These always stand in “Who was where”, and are told only for want of better.
ROUTINE = frozenset(
    {
        *("Caroused", "LookedIn", "Hosted", "Treated", "Escorted", "Wenched", "TookABox", "SatInThePit"),
        *("Taught", "AlsoWon", "AlsoLost", "Witnessed"),
    }
)
#: The tables say these as well as a sentence would, unless there is more to them.
SMALL_CHANGE = frozenset(
    {
        *("JoinedClub", "LeftClub", "Marched", "Recovered", "NpcAppointed", "NpcRetired", "NewColonel", "CameOut"),
        *("NpcPreferred", "Reappointed", "Rose", "Fell", *OF_COMMANDS),
    }
)

#: The role of the man whom it chiefly concerns, where that is not the first.
ABOUT = {"Praised": "subject", "Condemned": "subject", "Refused": "opponent"}
#: For that man.
GOOD = frozenset(
    {
        *("Rose", "WonLady", "StoleLady", "marriage.Engaged", "Married", "Appointed", "Preferred", "Ennobled"),
        *("Mentioned", "Promoted", "Brevetted", "Redeemed", "front.Plundered", "WonLottery", "WonMost", "Praised"),
        *("Triumph", "ThesisAccepted", "Acquitted", "Cleared", "BoughtResidence", "BoughtHolding", "BoughtRank"),
        *("GaveAParty", "Released", "RansomAccepted", "Escaped", "Endowed", "NewMarshal", "InheritedHolding"),
    }
)
BAD = frozenset(
    {
        *("Fell", "Defaulted", "Destitute", "Disgraced", "StruckOff", "FellIll", "LostMost", "Condemned", "Hissed"),
        *("Arrested", "Convicted", "Sentenced", "Arraigned", "SeenSkulking", "TakenPrisoner", "casualties.Maimed"),
        *("LeftUnpaid", "LeftNeglected", "SheWalkedOut", "SeenRebuffed", "OfficeLost", "ResidenceForfeit", "Exposed"),
        *("MetFootpads", "Brawled", "WentTooFar", "EvadedTax", "SentToTheFrontier", "ThesisRejected", "Unmasked"),
    }
)

#: What the paper remembers, and which values of each.
REMEMBERED: dict[str, tuple[str, ...]] = {
    **dict.fromkeys((*DUELS, *SERMONS, *HOSTING, *PARTINGS, *COURTSHIPS, *RAIDS), ()),
    **dict.fromkeys(("Insulted", "ApologySpurned", "Refused", "FoundOut", "SeenRebuffed", "Married"), ()),
    **dict.fromkeys(("Defaulted", "Disgraced", "SentToTheFrontier", "Volunteered", "frontier.CameHome"), ()),
    **dict.fromkeys(("SeenSkulking", "titles.PassedOver", "Ordained", "BoughtHolding", "Died", "CarriedOff"), ()),
    **dict.fromkeys(("Rose", "Fell"), ("level",)),
    **dict.fromkeys(("WonMost", "LostMost", "front.Plundered"), ("crowns",)),
    **dict.fromkeys(("BoughtRank", "Promoted", "Brevetted"), ("rank",)),
    **dict.fromkeys(("Arrested", "Arraigned", "Convicted", "Acquitted"), ("offence",)),
    **dict.fromkeys((*PLAYS, "ThesisAccepted", "Ennobled"), ("title",)),
    **dict.fromkeys(("missions.Embarked", "SentOnMission"), ("location",)),
    "Appointed": ("office",),
    "BattleFought": ("field", "outcome"),
    "BoughtResidence": ("residence",),
    "casualties.Killed": ("unit",),
    "Enlisted": ("regiment", "rank"),
    "Mentioned": ("why",),
    "Preferred": ("position",),
    "Sponsored": ("stake",),
    "TakenPrisoner": ("fortress",),
    "WonLottery": ("prize",),
}
#: These are forgotten unless they are kept up.
HABITS = frozenset({*SERMONS, *HOSTING, "SeenRebuffed", "BattleFought"})
#: The value of each in which a record can be set.
RECORDS = {"Rose": "level", "WonMost": "crowns", "LostMost": "crowns", "front.Plundered": "crowns"}
