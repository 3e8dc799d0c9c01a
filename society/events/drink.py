from arcadia.engine.events import Event, PlaceName
from characters.models import Character
from society.models.ladies import Lady


class WentDry(Event, frozen=True):
    man: Character

    report = {"man": "There was no money for wine, so you did not carouse."}


class CouldNotSettle(Event, frozen=True):
    man: Character
    crowns: int

    report = {"man": "You could not find the {crowns} crowns that it came to, and everybody saw."}


class CooledOff(Event, frozen=True):
    man: Character

    report = {"man": "You spent the week cooling off in gaol."}


class Drunk(Event, frozen=True):
    man: Character
    venue: PlaceName

    place = "{venue}"


class Noticed(Drunk, frozen=True):
    key = "drink.Noticed"
    report = {"man": "In your cups you caught the eye of someone important, who now owes you a favour."}
    gazette = (
        "{man}, very drunk, gave his frank opinions to a stranger in a mask, who seemed delighted.",
        "A great personage, incognito, was helped into his carriage by {man}, or the other way about.",
    )


class Roared(Drunk, frozen=True):
    report = {"man": "You got roaring drunk, and were loved for it."}
    gazette = (
        "{man} got gloriously drunk and embraced everybody, including the porter.",
        "{man} was carried three times round the room, and has been told that he enjoyed it.",
    )


class StoodARound(Drunk, frozen=True):
    report = {"man": "Drunk, you called for wine for the whole room."}
    gazette = (
        "{man} called for wine for the whole room, and learned of it in the morning.",
        "Somewhere in his third bottle {man} declared all present his guests.",
    )


class WonDrunk(Drunk, frozen=True):
    report = {"man": "Drunk, you made a wager, and won it."}
    gazette = (
        "{man}, who could see four dice, bet on the right two.",
        "{man} wagered that he could walk the length of the mantelpiece, and astonishingly could.",
    )


class Entertained(Drunk, frozen=True):
    report = {"man": "Drunk, you kept the whole company entertained."}
    gazette = (
        "{man} obliged with his imitation of the Cardinal, twice.",
        "{man} sang all nineteen verses, with the gestures.",
        "{man} fought the siege of Montauban on the tablecloth, and took the mustard by storm.",
    )


class DrankOn(Drunk, frozen=True):
    report = {"man": "Drunk, you called for another bottle."}
    gazette = (
        "{man} had one last bottle, several times.",
        "{man} was swept out with the sawdust.",
        "{man} was found at dawn in earnest talk with a hat-stand.",
    )


class HurtHimself(Drunk, frozen=True):
    damage: int

    report = {"man": "Drunk, you fell, and lost {damage} endurance."}
    gazette = (
        "{man} left by the stairs, all at once.",
        "{man} showed how one swings from a chandelier, and then how one does not.",
        "{man} mounted his horse with such spirit that he came down on the other side.",
    )


class LostDrunk(Drunk, frozen=True):
    report = {"man": "Drunk, you made a wager, and lost it."}
    gazette = (
        "{man} backed a raindrop down the window, and it stopped.",
        "{man} wagered that he was sober, and lost on a show of hands.",
    )


class Insulted(Drunk, frozen=True):
    victim: Character

    report = {
        "man": "Drunk, you insulted {victim}. He has cause against you from next month.",
        "victim": "{man} insulted you in his cups. You have cause against him from next month.",
    }
    weight = 24
    headline = "{man} insults {victim}"
    gazette = (
        "{man} made a remark about the mother of {victim}, and on being asked to repeat it, did.",
        "{man} likened {victim} to a farmyard animal, and said which. We expect to hear more of this.",
    )


class InsultedAStranger(Drunk, frozen=True):
    report = {"man": "Drunk, you insulted a stranger, who was luckily nobody."}
    gazette = ("{man} grossly insulted a looking-glass.", "{man} offered to fight a gentleman who had already left.")


class Brawled(Drunk, frozen=True):
    report = {"man": "Drunk, you started a brawl. The watch will keep you for the coming week."}
    weight = 22
    headline = "{man} is taken up by the watch"
    gazette = (
        "{man} took on the room with a stool, and is the guest of the watch for a week.",
        "It took five of the watch to remove {man}, who has a week in the Châtelet to remember why.",
    )


class FinedForBrawling(Drunk, frozen=True):
    report = {"man": "Drunk, you started a brawl. A man of your standing is only fined."}
    weight = 22
    headline = "{man} is fined for brawling"
    gazette = ("{man} broke a table over a notary. The watch, learning who he was, apologised and named a fine.",)


class WentTooFar(Drunk, frozen=True):
    report = {"man": "Drunk, you did something that Paris will not overlook."}
    gazette = (
        "What {man} did in the punch bowl cannot be printed.",
        "{man} proposed the health of the King of Spain, from the table, without his breeches.",
    )


class Tipsy(Drunk, frozen=True):
    lady: Lady


class SheProposed(Tipsy, frozen=True):
    report = {"man": "{lady} drank too much, and asked you to marry her."}
    gazette = ("{lady}, after a quantity of Anjou, went down on one knee to {man}.",)


class SheDoted(Tipsy, frozen=True):
    report = {"man": "{lady} drank too much, and asked you to marry her. You reminded her that she already had you."}
    gazette = ("{lady} proposed to {man}, having forgotten that the matter was settled.",)


class SheImpressed(Tipsy, frozen=True):
    report = {"man": "{lady} drank too much, and so charmed a nobleman that he owes you a favour."}
    common_knowledge = ("man",)
    gazette = ("{lady} told an elderly duke exactly what she thought of him, and he was enchanted.",)


class SheWasTreated(Tipsy, frozen=True):
    report = {"man": "{lady} drank too much, and an admirer paid for it."}
    common_knowledge = ("man",)
    gazette = ("An admirer insisted on paying for the wine of {lady}, before he had seen the reckoning.",)


class SheCalledARound(Tipsy, frozen=True):
    report = {"man": "{lady} drank too much, and had you buy wine for the whole room."}
    gazette = ("{lady} announced that {man} would be paying for everybody. It was news to him.",)


class SheShone(Tipsy, frozen=True):
    report = {"man": "{lady} drank too much, and was the life and soul of the evening."}
    common_knowledge = ("man",)
    gazette = ("{lady} danced a galliard on the table, and did not upset a glass.",)


class SheDrankOn(Tipsy, frozen=True):
    report = {"man": "{lady} drank too much, and then some more."}
    common_knowledge = ("man",)
    gazette = ("{lady} discovered a taste for the oldest wine in the cellar.",)


class SheWasMortified(Tipsy, frozen=True):
    report = {"man": "{lady} drank too much, and is too ashamed to go out again this month."}
    common_knowledge = ("man",)
    gazette = ("{lady} has been told what she did, and is not at home for the rest of the month.",)


class SheEmbarrassed(Tipsy, frozen=True):
    report = {"man": "{lady} drank too much, and embarrassed you."}
    gazette = ("Thanks to {lady}, the whole room now knows her pet name for {man}.",)


class SheFlirted(Tipsy, frozen=True):
    report = {"man": "{lady} drank too much, and flirted with everybody."}
    gazette = ("{lady} sat on a number of knees, none of them belonging to {man}.",)


class SheQuarrelled(Tipsy, frozen=True):
    report = {"man": "{lady} drank too much, and had a screaming row with another lady."}
    common_knowledge = ("man",)
    gazette = ("{lady} came away from a difference with another lady holding a good deal of her hair.",)


class SheWalkedOut(Tipsy, frozen=True):
    report = {"man": "The evening ended with {lady} leaving you, for good."}
    weight = 18
    headline = "{lady} throws over {man}"
    gazette = ("{lady} emptied a jug over {man}, and wishes it understood that this is final.",)


class SheThreatened(Tipsy, frozen=True):
    report = {"man": "{lady} swore that she would leave you. Being your wife, she came home instead."}
    gazette = ("{lady} left {man} for ever, and was home before him.",)
