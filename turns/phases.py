"""The month, from its opening to its last burial."""

from typing import NamedTuple

from arcadia.engine.rooms import topic_of
from characters.foresight import Step
from characters.month import WEEKS
from characters.rules import health, money, records, status, whereabouts
from characters.rules import property as residences
from domains.rules import actions, income, provinces
from duelling.rules import cause, challenges, schools
from military.rules import (
    captivity,
    courts_martial,
    duty,
    escape,
    front,
    frontier,
    honours,
    horses,
    mercenaries,
    plans,
    rescue,
    succession,
    treachery,
)
from society.rules import (
    abductions,
    academy,
    appointments,
    church,
    clubs,
    drink,
    embezzlement,
    entertaining,
    expeditions,
    gaol,
    influence,
    ladies,
    lottery,
    missions,
    occasions,
    offices,
    tax,
    theatre,
    titles,
    trials,
)
from turns.rules import absence, affairs, attendance, enacting, outlook, petitions, press, rivals, rulings, weeks
from turns.rules.death import bury
from turns.rules.status import clear_status, pay_support


def key_of(step: Step) -> str:
    """`lottery.draw_lottery`: its topic, which reports store, and its name."""
    return f"{topic_of(step)}.{step.__name__}"


class Phase(NamedTuple):
    name: str
    steps: list[Step]
    week: int = 0


FOUNDING = Phase(
    "Founding",
    [
        ladies.introduce_ladies,
        succession.commission_npcs,
        offices.establish_offices,
        church.ordain_npcs,
        plans.make_first_plans,
        mercenaries.raise_company,
        provinces.draw_map,
        provinces.draw_added_provinces,
    ],
)

#: What new house rules may call for: an end to what they take away, and officers, posts and lands for what they add.
ENACTING = Phase(
    "Enacting",
    [
        enacting.move_men_on,
        succession.commission_npcs,
        enacting.disband_regiments,
        enacting.abolish_posts,
        enacting.rename_provinces,
        enacting.wind_up_the_church,
        enacting.wind_up_the_arts,
        enacting.wind_up_the_courts,
        enacting.wind_up_ventures,
        offices.establish_offices,
        provinces.draw_map,
        provinces.draw_added_provinces,
    ],
)

PHASES = [
    Phase(
        "Opening",
        [
            clear_status,
            bury,
            absence.call_the_roll,
            rulings.apply_effects,
            press.reward_authors,
            appointments.expire_terms,
            influence.renew_favours,
            gaol.begin_sentences,
            drink.sleep_it_off,
            missions.begin_missions,
            expeditions.set_sail,
            frontier.begin_postings,
            mercenaries.find_employment,
            plans.march,
            horses.remount,
            outlook.pay_income,
            plans.make_plans,
            plans.pay_investors,
            tax.collect_tax,
        ],
    ),
    Phase(
        "Affairs",
        [
            affairs.settle_affairs,
            tax.collect_late,
            bury,
            theatre.choose_plays,
            rescue.set_out,
        ],
    ),
    Phase(
        "Appointments",
        [appointments.make_appointments, church.grant_preferment],
    ),
    Phase("Affairs of honour", [challenges.fight_arranged_duels, bury]),
    *(
        Phase(
            f"Week {week}",
            [
                weeks.choose_alternatives,
                weeks.gather,
                attendance.note_attendance,
                cause.find_cause,
                challenges.fight_on_meeting,
                bury,
                weeks.spend_week,
                clubs.report_gatherings,
                occasions.hold_occasions,
                theatre.raise_curtain,
                bury,
            ],
            week,
        )
        for week in WEEKS
    ),
    Phase(
        "Trials",
        [
            embezzlement.close_the_books,
            trials.hold_trials,
            courts_martial.hold_courts_martial,
            bury,
            duty.report_shirkers,
            church.review_duties,
            courts_martial.establish_guilt,
            schools.review_instructors,
        ],
    ),
    Phase(
        "Abroad",
        [
            front.wage_war,
            mercenaries.earn_their_pay,
            expeditions.end_voyages,
            missions.end_missions,
            captivity.pay_ransoms,
            rescue.attempt_rescues,
            escape.attempt_escapes,
            captivity.pass_month,
            bury,
            honours.confer_honours,
        ],
    ),
    Phase(
        "Holdings",
        [actions.govern, income.collect_revenue, bury],
    ),
    Phase(
        "Fortune",
        [
            lottery.draw_lottery,
            academy.judge_theses,
            abductions.abduct,
            treachery.expose_spies,
            petitions.account_for_answers,
        ],
    ),
    Phase(
        "Reckoning",
        [
            pay_support,
            ladies.keep_ladies,
            horses.feed_horses,
            residences.keep_residences,
            clubs.collect_dues,
            money.call_in_debts,
            outlook.award_standing,
            status.count_months_alone,
            health.heal_and_sicken,
            titles.attempt_titles,
            status.change_levels,
            press.keep_authors_secret,
        ],
    ),
    Phase(
        "The month’s end",
        [
            gaol.release_prisoners,
            frontier.come_home,
            whereabouts.travel,
            absence.send_absentees_to_the_country,
            bury,
            mercenaries.muster,
            succession.fill_places,
            appointments.review_offices,
            cause.forget_old_causes,
            records.lift_bars,
            rivals.weigh_deeds,
            rivals.write_letters,
            entertaining.announce_diversions,
            occasions.turn_the_diary,
            ladies.introduce_ladies,
        ],
    ),
]
