"""The words of rivals' letters: a subject, in one of five manners. No player's or GM's text goes into them."""

from characters.models import Character
from characters.month import Month
from characters.tables.rivals import DEEDS, Rivals

#: How each manner begins, and the ways in which it ends to a man whom he likes and to one whom he does not.
FORMS = {
    "smooth": (
        "My dear Monsieur,",
        ("Believe me your most devoted servant,", "With every assurance of my esteem,", "Yours, as far as is prudent,"),
        ("With all the respect that you deserve,", "I remain, and shall remain,"),
    ),
    "blunt": (
        "Sir,",
        ("Yours,", "From the guardroom,", "No more paper."),
        ("You know where I am.", "Enough."),
    ),
    "airy": (
        "Dear fellow,",
        ("Yours until something better turns up,", "Written in bed, not mine,", "Ever, or at least till Thursday,"),
        ("Yours at dawn,", "With a kiss for whoever will have you,"),
    ),
    "learned": (
        "Monsieur, and dear son,",
        ("*Vale*,", "Remembering you in my prayers,", "From among my books,"),
        ("Praying for your amendment,", "*Memento mori*,"),
    ),
    "homely": (
        "Good sir,",
        ("Your honest friend,", "Hoping this finds you as it leaves me,", "Excuse the paper, which is dear,"),
        ("I keep my accounts to the sou.", "No friend of yours,"),
    ),
}
COLD = frozenset({"wronged", "beaten", "victorious", "envious"})

#: For each subject, its wordings in each manner. `{}` is the deed, the sum or the ambition.
BODIES: dict[str, dict[str, tuple[str, ...]]] = {
    "welcome": {
        "smooth": ("One hears your name, which in a first month is half the battle. Be seen with the right people: my "
                   "own evenings are in the diary.",),
        "blunt": ("You are new. Join a regiment, pay your debts, and never keep a man waiting at dawn. If you want "
                  "company, look in the diary.",),
        "airy": ("A new face! Paris had run out. Find a club, find a lady, and on no account find mine. The diary will "
                 "tell you where the wine is.",),
        "learned": ("You have come to Babylon, and will want a guide. A man rises here by the company that he keeps; "
                    "the diary says who is receiving.",),
        "homely": ("I was new here once, and was robbed for it. Keep a month’s living in hand, and dine at other men’s "
                   "clubs, which is free. They are in the diary.",),
    },
    "evening": {
        "smooth": ("We were noticed together the other evening, and it did us no harm. Let us be noticed again.",
                   "You listen so well. I said more that evening than I meant to, and rely on your forgetting it.",
                   "Somebody asked me who you were. I said that he would soon have no need to ask."),
        "blunt": ("Good evening, that. You talk less than most.", "You kept your feet and your temper. Come again.",
                  "I told you about the siege twice. You let me. Noted."),
        "airy": ("I am told that we spent an evening together, and that I enjoyed it. Have you my other glove?",
                 "You laughed at the right moment, which was just after the Marquis left. We must do it again.",
                 "My head is a belfry, and I blame you. The same again soon?"),
        "learned": ("I have found the passage that we disputed. You were wrong, but with a good grace.",
                    "Seneca warns us against crowds. He had not your conversation, and I shall risk it again.",
                    "I went home from our evening and wrote four pages, which I attribute to you."),
        "homely": ("That was a good evening, and I have worked out that it cost me very little.",
                   "You are the first man in Paris to ask after my drains. I shall not forget it.",
                   "I would have sent a ham with this, but it is a good ham. Let us meet again."),
    },
    "ambition": {
        "smooth": ("Between ourselves, I have hopes of {}. I shall remember who was useful.",
                   "They say that I am after {}. I deny it everywhere, so that it gets about."),
        "blunt": ("I mean to have {}. Stand by me or stand clear.", "Still want {}. Still have not got it. Will."),
        "airy": ("I have decided on {}. It is so restful to have a purpose; I think of it every day at about four.",
                 "My creditors ask what my prospects are. I tell them {}, and they weep."),
        "learned": ("I seek nothing for myself. If Providence should insist on {}, I must bear it.",
                    "I examined my conscience last night, and found in it {}. I have decided to leave it there."),
        "homely": ("I am putting by for {}. It is slow work at Paris prices.",
                   "My father always said that a man should aim at {}. He died without, so it falls to me."),
    },
    "absence": {
        "smooth": ("Paris has not noticed that you are gone, but I mention it wherever I can.",
                   "Come back with a scar, if it can be managed; somewhere that shows at dinner."),
        "blunt": ("Keep your feet dry and your head down. Nothing happens here.", "Heard you were alive. Continue."),
        "airy": ("I am keeping an eye on all your interests, and on one or two of them both eyes.",
                 "It is so dull without you that yesterday I paid a bill."),
        "learned": ("I have put you in my prayers, between the King and the harvest.",
                    "Ovid did his best work far from the capital, and complained throughout. Do write."),
        "homely": ("I have sent you a cheese. If it has not come by now, do not open it.",
                   "Think what you are saving on lodgings, and it will not seem so long."),
    },
    "grateful": {
        "smooth": ("You {}. Such things are an investment, and you will find me a sound one.",),
        "blunt": ("You {}. I owe you. Ask.",),
        "airy": ("You {}! I am so moved that I may even remember it.",),
        "learned": ("You {}. It is written down in heaven, and I have kept a copy.",),
        "homely": ("You {}. Where I come from that is not forgotten.",),
    },
    "wronged": {
        "smooth": ("You {}. I bear no grudge. I merely know everyone who will ever be asked about you.",
                   "You {}. How brave, with your career before you."),
        "blunt": ("You {}. You will answer for it.", "You {}. Keep your sword by you."),
        "airy": ("You {}. I laughed for an hour, and then I sent my rapier to be ground.",
                 "You {}. I do hope that you are fond of something; I should like to take it."),
        "learned": ("You {}. I am bound to forgive you, but no date is specified.",
                    "You {}. Vengeance is the Lord’s, and I am His servant."),
        "homely": ("You {}. We had a quarrel over a hedge once that lasted ninety years.",
                   "You {}. My door is shut to you, and I have told the dog."),
    },
    "beaten": {
        "smooth": ("The grass was wet, as I have explained to everyone. Enjoy your morning; I play a longer game.",),
        "blunt": ("You won. Next time you will not.",),
        "airy": ("You have ruined a shirt that was not paid for. I shall want yours.",),
        "learned": ("The race is not to the swift, nor the battle to the strong. I shall read on, and practise.",),
        "homely": ("The surgeon wants nine crowns. I hold you answerable for that too.",),
    },
    "victorious": {
        "smooth": ("I trust that you are mending. I have told the story very kindly, and very often.",),
        "blunt": ("You drop your point before you lunge. See to it.",),
        "airy": ("You bleed beautifully. Do say when you would like to do it again.",),
        "learned": ("It gave me no pleasure to correct you, or none that I have not confessed.",),
        "homely": ("Put a bread poultice on it, and think twice another time.",),
    },
    "pleased": {
        "smooth": ("I read of your good fortune. I have been saying for months that I foresaw it.",
                   "You rise, and so gracefully. Do remember who knew you before."),
        "blunt": ("Saw the gazette. Earned. Well done.", "Up again, I see. Do not let it soften you."),
        "airy": ("You are becoming somebody! I shall have to start borrowing from you.",
                 "I drank to your news, several times, and had it put on your account."),
        "learned": ("I rejoice at your news, and recommend humility, which will now be noticed.",
                    "Fortune’s wheel has carried you up. Hold on to the rim."),
        "homely": ("I read your news twice, to get my money’s worth. Well done.",
                   "Good news, that. Mind that your tailor does not hear of it."),
    },
    "envious": {
        "smooth": ("My compliments on your news. The higher places have such interesting edges.",),
        "blunt": ("Saw the gazette. They will promote anything.",),
        "airy": ("I saw your news, and took it for the comic column.",),
        "learned": ("I have seen the wicked flourishing like a green bay tree. You know how the psalm goes on.",),
        "homely": ("I see that you are getting on. So does bindweed.",),
    },
    "creditor": {
        "smooth": ("I had quite forgotten the {} crowns that fall due next month. My steward, alas, has not.",),
        "blunt": ("{} crowns. End of next month.",),
        "airy": ("How droll: for once somebody owes *me*. It is {} crowns, next month, and I have spent it.",),
        "learned": ("We pray that our debts be forgiven. Yours is {} crowns, due next month. Do not rely on it.",),
        "homely": ("You will recall the {} crowns due next month. I think of little else.",),
    },
}  # fmt: skip


def letter(month: Month, rival: Character, subject: str, detail: str) -> str:
    manner = month.tables[Rivals].of(rival.temperament).manner
    opening, warm, cold = FORMS[manner]
    body = month.pick(BODIES[subject][manner], rival, "his letter")
    detail = DEEDS[detail].format(him="me", his="my") if subject in ("grateful", "wronged") else detail
    ending = month.pick(cold if subject in COLD else warm, rival, "his compliments")
    return f"{'Monsieur,' if subject in COLD else opening}\n\n{body.format(detail)}\n\n{ending}"
