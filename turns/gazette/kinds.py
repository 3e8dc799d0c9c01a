"""What the editor knows of each kind of event, by its key. One that is not here is printed in its own words."""

from itertools import product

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
CONTESTS = ("WonRace", "WonAssault", "WonWrestling", "WonDrinking", "WonShooting", "WonDancing", "WonEntries")
LOSSES_OF_OFFICE = ("OfficeLost", "ResignedOffice", "appointments.Dismissed", "QuietlyDismissed")
#: What befalls a man, or a command, on the day of a battle.
OF_COMMANDS = ("BrigadeFought", "Shone", "Broke", "OfficersKilled")
IN_BATTLE = (
    *("casualties.Killed", "Died", "casualties.Maimed", "Wounded", "Infected", "HorseKilled", "TakenPrisoner"),
    *("Mentioned", "Promoted", "Brevetted", "Redeemed", "front.Plundered", "SeenSkulking", "Arraigned"),
)

#: Those that may speak of a man who has died this month as if they knew it.
FATAL = frozenset({*DUELS, *DEPARTURES, "casualties.Killed", "Murdered", "Reported", "Talked"})
#: A sentence that makes sense only after the one before it in the same trial.
SEQUELS = ("Spared", "ShownNoMercy", "Fined", "AssumedPortfolio", "CommissionerFell")
#: Where one man has both in a month, they are told together and in this order.
CHAINS = frozenset(
    {
        *product(
            ("Arrested", "Exposed", "Unmasked", "Arraigned", "EvadedTax", "BribeReported"), (*VERDICTS, "Dropped")
        ),
        *product(("Arrested", "Exposed", "Unmasked", *VERDICTS, *SEQUELS), SEQUELS),
        *product(COURTSHIPS, ("marriage.Engaged", *PARTINGS)),
        *product(("SheProposed", "marriage.Engaged"), ("marriage.Engaged", "Married")),
        ("WentTooFar", "Disgraced"),
        *product(("Declared",), ("Refused", "Excused", "challenges.Dismissed")),
        *product(("Enlisted", "Ordained"), ("BoughtRank", "Appointed", "Preferred")),
    }
)
#: What one man does to another that may end in a duel.
PROVOCATIONS = ("StoleLady", "FoundOut", "Insulted", "ApologySpurned")
#: Not worth printing month after month of the same men.
REPETITIVE = frozenset(
    {
        *SERMONS,
        "Destitute",
        "CampNews",
        "SeenRebuffed",
        "NeglectedFlock",
        "Excused",
        "MetFootpads",
        "Declared",
        "challenges.Dismissed",
    }
)
#: A person wrote these, so they are printed whatever else is.
WRITTEN = frozenset({"Reported", "Talked", "EntryRead", "Remarked", "Declared", "Forthcoming"})

#: In place of the event's own, which ranks it in a private report, or rests on a secret.
WEIGHTS = {
    **dict.fromkeys(CONTESTS, 24),
    "OccasionHeld": 16,
    "courts_martial.Reported": 20,
    "Mentioned": 34,
    "Praised": 12,
    "Condemned": 15,
    "front.Plundered": 14,
    "Defaulted": 36,
    "WonLady": 22,
    "TreatySigned": 7,
    "Consecrated": 9,
    "MiracleGranted": 9,
    "Fortified": 8,
    "AgitatorCaught": 18,
    "SeenRebuffed": 12,
    "NobodyCame": 22,
    "WentTooFar": 16,
    "StruckOff": 14,
    "ThesisRejected": 16,
    "Sponsored": 10,
    "FoundTreasure": 26,
    "LockedUp": 14,
    "Shirked": 14,
    "SheProposed": 16,
    "Dropped": 12,
    "MetFootpads": 5,
    "SentToTheFrontier": 6,
    "CampNews": 6,
    "Wounded": 16,
    "Infected": 18,
    "Resigned": 8,
}

#: How a week was spent. These always stand in “Who was where”, and are told only for want of better.
AT_A_CLUB = ("LookedIn", "Caroused", "Escorted", "Hosted", "Treated")
ROUTINE_IN_ORDER = ("Wenched", "SatInThePit", "AlsoLost", *AT_A_CLUB, "TookABox", "AlsoWon", "Taught", "Witnessed")
ROUTINE = frozenset(ROUTINE_IN_ORDER)
#: The tables say these as well as a sentence would, unless there is more to them.
SMALL_CHANGE = frozenset(
    {
        *("JoinedClub", "LeftClub", "Marched", "Recovered", "NpcAppointed", "NpcRetired", "NewColonel", "CameOut"),
        *("NpcPreferred", "Reappointed", "Rose", "Fell", "frontier.CameHome", *OF_COMMANDS),
    }
)

#: The role of the man whom it chiefly concerns, where that is not the first.
ABOUT = {"Praised": "subject", "Condemned": "subject"}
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
        *("LeftUnpaid", "LeftNeglected", "SheWalkedOut", "SeenRebuffed", "ResidenceForfeit", "Exposed"),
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
    **dict.fromkeys(("Arrested", "Arraigned", *VERDICTS, "Dropped"), ("offence",)),
    **dict.fromkeys((*PLAYS, "ThesisAccepted", "Ennobled"), ("title",)),
    **dict.fromkeys(("missions.Embarked", "SentOnMission"), ("location",)),
    **dict.fromkeys(("marriage.Engaged", "Apologised", "Retired", "Escaped", "LadyRescued", "Redeemed"), ()),
    **dict.fromkeys(CONTESTS, ("occasion",)),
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
#: What belongs in a man's life, and how much it counts there.
MILESTONES = {
    **dict.fromkeys(("Ennobled", "Married", "duels.Killed", "Escaped", "LadyRescued"), 60),
    **dict.fromkeys(("Felled", "TakenPrisoner", "Convicted", "Sentenced", "Triumph", "StoleLady", "Preferred"), 45),
    **dict.fromkeys(("Mentioned", "Promoted", "Defaulted", "BoughtHolding", "Appointed", "SeenSkulking"), 38),
    **dict.fromkeys(("duels.Yielded", "Enlisted", "Ordained", "WonLottery", "Hissed", "ThesisAccepted"), 32),
    **dict.fromkeys(("Disgraced", "Brevetted", "Acquitted", "missions.Embarked", "SentOnMission", *CONTESTS), 30),
    **dict.fromkeys(("WonLady", "BoughtRank", "BoughtResidence", "Drawn", "raids.Raided", "Volunteered"), 24),
    **dict.fromkeys(("LeftUnpaid", "LeftNeglected", "SheWalkedOut", "Tolerated"), 16),
}
#: Kinds that bear on each other, so that a story of one may recall another.
SPHERES = (
    {*DUELS, "Insulted", "Refused", "Excused", "WonAssault"},
    {*COURTSHIPS, *PARTINGS, "marriage.Engaged", "Married", "SeenRebuffed", "FoundOut"},
    {*IN_BATTLE, "Enlisted", "BoughtRank", "Volunteered", "frontier.CameHome", "Sentenced", "Cleared", "Appointed"},
    {"Ordained", "Preferred", "missions.Embarked", "missions.CameHome", "SentOnMission"},
    {"Defaulted", "Destitute", "WonLottery", "BoughtResidence", "BoughtHolding", "BoughtRank", "LostMost", "WonMost"},
    {"Ennobled", "Rose", "Appointed", "Preferred", "titles.PassedOver", *LOSSES_OF_OFFICE},
    {*PLAYS, *CONTESTS, "ThesisAccepted", "ThesisRejected"},
    {*VERDICTS, "Arrested", "Disgraced"},
    {*RAIDS, "BoughtHolding"},
)
#: These are forgotten unless they are kept up.
HABITS = frozenset({*SERMONS, *HOSTING})
#: The value of each in which a record can be set.
RECORDS = {"Rose": "level", "WonMost": "crowns", "LostMost": "crowns", "front.Plundered": "crowns"}
