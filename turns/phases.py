"""The month, from its opening to its last burial."""

from collections.abc import Callable
from typing import NamedTuple

from characters.month import WEEKS, Month
from characters.rules import health, money, records, status, whereabouts
from characters.rules import property as residences
from turns.pending import maybe
from turns.rules import absence, affairs, outlook, press, weeks
from turns.rules.death import bury
from turns.rules.status import clear_status, pay_support

Step = Callable[[Month], None]


class Phase(NamedTuple):
    name: str
    steps: list[Step]
    week: int = 0


FOUNDING = Phase(
    "Founding",
    [
        maybe("society.rules.ladies.introduce_ladies"),
        maybe("military.rules.succession.commission_npcs"),
        maybe("society.rules.offices.establish_offices"),
        maybe("society.rules.church.ordain_npcs"),
        maybe("military.rules.plans.make_first_plans"),
        maybe("military.rules.mercenaries.raise_company"),
        maybe("domains.rules.provinces.draw_map"),
    ],
)

#: What new house rules may call for: officers and offices for a new regiment, and a map once holdings are switched on.
ENACTING = Phase(
    "Enacting",
    [
        maybe("military.rules.succession.commission_npcs"),
        maybe("society.rules.offices.establish_offices"),
        maybe("domains.rules.provinces.draw_map"),
    ],
)

PHASES = [
    Phase(
        "Opening",
        [
            clear_status,
            bury,
            absence.call_the_roll,
            maybe("turns.rules.rulings.apply_effects"),
            press.reward_authors,
            maybe("society.rules.appointments.expire_terms"),
            maybe("society.rules.influence.renew_favours"),
            maybe("society.rules.gaol.begin_sentences"),
            maybe("society.rules.drink.sleep_it_off"),
            maybe("society.rules.missions.begin_missions"),
            maybe("society.rules.expeditions.set_sail"),
            maybe("military.rules.frontier.begin_postings"),
            maybe("military.rules.mercenaries.find_employment"),
            maybe("military.rules.plans.march"),
            maybe("military.rules.horses.remount"),
            outlook.pay_income,
            maybe("military.rules.plans.make_plans"),
            maybe("military.rules.plans.pay_investors"),
            maybe("society.rules.tax.collect_tax"),
        ],
    ),
    Phase(
        "Affairs",
        [
            affairs.settle_affairs,
            maybe("society.rules.tax.collect_late"),
            bury,
            maybe("society.rules.theatre.choose_plays"),
            maybe("military.rules.rescue.set_out"),
        ],
    ),
    Phase(
        "Appointments",
        [maybe("society.rules.appointments.make_appointments"), maybe("society.rules.church.grant_preferment")],
    ),
    Phase("Affairs of honour", [maybe("duelling.rules.challenges.fight_arranged_duels"), bury]),
    *(
        Phase(
            f"Week {week}",
            [
                weeks.choose_alternatives,
                weeks.gather,
                maybe("duelling.rules.cause.find_cause"),
                maybe("duelling.rules.challenges.fight_on_meeting"),
                bury,
                weeks.spend_week,
                maybe("society.rules.clubs.report_gatherings"),
                maybe("society.rules.theatre.raise_curtain"),
                bury,
            ],
            week,
        )
        for week in WEEKS
    ),
    Phase(
        "Trials",
        [
            maybe("society.rules.embezzlement.close_the_books"),
            maybe("society.rules.trials.hold_trials"),
            maybe("military.rules.courts_martial.hold_courts_martial"),
            bury,
            maybe("military.rules.duty.report_shirkers"),
            maybe("society.rules.church.review_duties"),
            maybe("duelling.rules.schools.review_instructors"),
        ],
    ),
    Phase(
        "Abroad",
        [
            maybe("military.rules.front.wage_war"),
            maybe("military.rules.mercenaries.earn_their_pay"),
            maybe("society.rules.expeditions.end_voyages"),
            maybe("society.rules.missions.end_missions"),
            maybe("military.rules.captivity.pay_ransoms"),
            maybe("military.rules.rescue.attempt_rescues"),
            maybe("military.rules.escape.attempt_escapes"),
            maybe("military.rules.captivity.pass_month"),
            bury,
            maybe("military.rules.honours.confer_honours"),
        ],
    ),
    Phase(
        "Holdings",
        [maybe("domains.rules.actions.govern"), maybe("domains.rules.income.collect_revenue"), bury],
    ),
    Phase(
        "Fortune",
        [
            maybe("society.rules.lottery.draw_lottery"),
            maybe("society.rules.academy.judge_theses"),
            maybe("society.rules.abductions.abduct"),
            maybe("military.rules.treachery.expose_spies"),
        ],
    ),
    Phase(
        "Reckoning",
        [
            pay_support,
            maybe("society.rules.ladies.keep_ladies"),
            maybe("military.rules.horses.feed_horses"),
            residences.keep_residences,
            maybe("society.rules.clubs.collect_dues"),
            money.call_in_debts,
            outlook.award_standing,
            status.count_months_alone,
            health.heal_and_sicken,
            maybe("society.rules.titles.attempt_titles"),
            status.change_levels,
        ],
    ),
    Phase(
        "The month’s end",
        [
            maybe("society.rules.gaol.release_prisoners"),
            maybe("military.rules.frontier.come_home"),
            whereabouts.travel,
            absence.send_absentees_to_the_country,
            bury,
            maybe("military.rules.mercenaries.muster"),
            maybe("military.rules.succession.fill_places"),
            maybe("society.rules.appointments.review_offices"),
            maybe("duelling.rules.cause.forget_old_causes"),
            records.lift_bars,
            maybe("society.rules.ladies.introduce_ladies"),
        ],
    ),
]
