from arcadia.engine.calendar import Date
from arcadia.engine.events import Event
from characters.models import Character
from society.models.expeditions import Expedition


class Sponsored(Event, frozen=True):
    man: Character
    ship: Expedition
    destination: str
    stake: int

    report = {"man": "You put {stake} crowns into {ship}, which is fitting out for {destination}."}
    column = "shipping"
    place = "Fitting out"
    link = "ventures/"
    gazette = (
        "{man} has put {stake} crowns into {ship}, for {destination}.",
        "{man} ventures {stake} crowns on {ship}, and has bought a map of {destination}.",
        "{man} talks of nothing but {destination}, having {stake} crowns in {ship}.",
    )
    together = ("{man} have each put {stake} crowns into {ship}, for {destination}.",)


class Voyage(Event, frozen=True):
    ship: Expedition
    destination: str
    sponsors: list[Character]

    column = "shipping"
    link = "ventures/"


class Abandoned(Voyage, frozen=True):
    report = {"sponsors": "Too little was subscribed for {ship} to sail. Your stake is returned."}
    place = "Departures"
    gazette = (
        "For want of subscribers, {ship} will not see {destination}.",
        "The voyage of {ship} to {destination} is given up; she will carry turnips to Rouen.",
        "There was not enough money to get {ship} out of harbour, let alone to {destination}.",
    )


class Sailed(Voyage, frozen=True):
    due: Date

    report = {"sponsors": "Your ship, {ship}, has sailed for {destination}. Look for her at the end of {due}."}
    place = "Departures"
    weight = 12
    gazette = (
        "With a fair wind {ship} has cleared for {destination}, and is looked for in {due}.",
        "Bound for {destination}, {ship} carries cloth, brandy and the hopes of {sponsors}.",
        "Until {due}, {sponsors} will be watching the weathercock: {ship} is away to {destination}.",
    )


class Foundered(Voyage, frozen=True):
    report = {"sponsors": "A storm sank {ship} on her way home from {destination}. Your stake went down with her."}
    place = "Losses"
    weight = 38
    headline = "Storm takes {ship}"
    gazette = (
        "A great storm has sunk {ship}, homeward bound from {destination}.",
        "Of {ship}, due from {destination}, nothing has come home but a hen-coop.",
        "The riches of {destination} now lie, with {ship}, in forty fathoms.",
    )


class Docked(Voyage, frozen=True):
    percent: int

    report = {"sponsors": "Your ship, {ship}, is home from {destination} with a profit of {percent}%."}
    place = "Arrivals"
    weight = 24
    headline = "A fortune from {destination}"
    gazette = (
        "Low in the water, {ship} is in from {destination}, and pays {percent}%.",
        "The quays smell of spice: {ship} is home from {destination} with {percent}% for her sponsors.",
        "Home from {destination}, {ship} brings a profit of {percent}% and a parrot of no breeding.",
    )


class Plundered(Docked, frozen=True):
    key = "expeditions.Plundered"
    report = {"sponsors": "Pirates caught {ship} on her way from {destination}, and cut your profit to {percent}%."}
    headline = "Pirates board {ship}"
    gazette = (
        "Much shot about by pirates, {ship} is in from {destination}, and pays only {percent}%.",
        "Corsairs have had the pick of what {ship} brought from {destination}; the rest pays {percent}%.",
        "Gentlemen with no flag lightened {ship} on her way from {destination}. She pays {percent}%.",
    )


class Embarked(Event, frozen=True):
    man: Character
    ship: Expedition
    due: Date

    key = "expeditions.Embarked"
    report = {"man": "You are aboard {ship}, and at sea until the end of {due}."}
    column = "shipping"
    place = "Departures"
    gazette = (
        "{man} sails in {ship}.",
        "{man} was last seen at the rail of {ship}, admiring the water very closely.",
        "{man} has slung his hammock in {ship}.",
    )
    together = ("{man} sail in {ship}.",)


class CameAshore(Event, frozen=True):
    man: Character

    report = {"man": "Your voyage is over. You will be in Paris at the month’s end."}


class Shipwrecked(Event, frozen=True):
    man: Character
    ship: Expedition

    report = {"man": "You were cast ashore from the wreck of {ship}, more dead than alive."}
    column = "shipping"
    place = "Losses"
    weight = 30
    gazette = (
        "{man} was washed ashore from {ship} on a spar.",
        "{man} lived for weeks on limpets after losing {ship}.",
    )


class CameToGrief(Event, frozen=True):
    man: Character
    ship: Expedition
    mishap: str

    report = {"man": "In the fight for {ship} you were {mishap}."}
    column = "shipping"
    place = "Arrivals"
    weight = 28
    gazette = ("{man} was {mishap} in the fight for {ship}.", "Defending {ship}, {man} was {mishap}.")


class FoundTreasure(Event, frozen=True):
    man: Character
    crowns: int

    report = {"man": "You came by treasure worth {crowns} crowns."}
    column = "shipping"
    place = "Arrivals"
    gazette = (
        "{man} has come home from the sea with a chest that he lets nobody else carry.",
        "{man} is back from his voyage, and paying for things in doubloons.",
    )
