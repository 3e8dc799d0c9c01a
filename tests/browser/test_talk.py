"""On phones: two players plot, the King writes, and a race is run."""

import json
import re

import pytest
from playwright.sync_api import expect

from arcadia.engine.rows import revise
from characters.models import Character
from society.models.occasions import Occasion
from tests.playing import Paris, man
from tests.secrets.planting import resolve
from tests.staging import install
from turns.lifecycle import publishing
from turns.lifecycle.opening import found
from turns.models.notices import Device, Notice
from turns.notices import push
from turns.notices.push_keys import public_key
from turns.sheet.saving import save_sheet

HOME = "/c/paris/"


@pytest.fixture
def paris(transactional_db, campaign, gm, player, rival_player):
    riders = (man(name, sl=5, cash=500) for name in ("Armand", "Blaise", "Claude"))
    install(campaign, Paris(*riders), Armand=player, Blaise=rival_player)
    Character.objects.update(horses=1)
    revise(campaign.pk)
    found(campaign)
    return campaign


def say(page, words):
    page.get_by_role("textbox", name="Reply").fill(words)
    page.get_by_role("button", name="Send").click()
    expect(page.get_by_role("log")).to_contain_text(words)


def test_two_players_plot_the_king_writes_and_a_race_is_run(
    paris, gm, player, rival_player, new_page, assert_accessible
):
    armand, blaise, desk = (new_page(user, has_touch=True, is_mobile=True) for user in (player, rival_player, gm))
    the_desk = f"/admin/campaigns/campaign/{paris.pk}/desk/"

    armand.goto(HOME)
    armand.get_by_role("link", name="Talk").click()
    armand.get_by_role("link", name="Circles").click()
    armand.get_by_role("link", name="Gather a circle").click()
    armand.get_by_label("Blaise").check()
    armand.get_by_label("Title").fill("A race")
    armand.get_by_label("What you have to say").fill("Let us get the King to put up a purse, and *share* it.")
    assert_accessible(armand)
    armand.get_by_role("button", name="Say it").click()
    expect(armand.get_by_text("Read only by Armand and Blaise. Not by the GM.")).to_be_visible()

    blaise.goto(HOME)
    blaise.get_by_role("link", name=re.compile(r"Talk.*1")).click()
    assert_accessible(blaise)
    blaise.get_by_role("link", name="A race").click()
    armand.get_by_role("textbox", name="Reply").fill("Half written")
    blaise.get_by_role("textbox", name="Reply").fill("Agreed, @Ar")
    blaise.get_by_role("button", name="Armand").click()
    blaise.get_by_role("button", name="Send").click()
    expect(armand.get_by_role("log")).to_contain_text("Agreed, @Armand", timeout=15_000)
    expect(armand.get_by_text("Mentions you")).to_be_visible()
    expect(armand.get_by_role("textbox", name="Reply")).to_have_value("Half written")
    say(armand, "I will write to him.")
    assert_accessible(armand)

    armand.goto(f"{HOME}letters/")
    armand.get_by_label("To", exact=True).select_option(label="The King")
    armand.get_by_label("Letter", exact=True).fill("Sire, Paris longs for a race.")
    armand.get_by_role("button", name="Seal and send").click()
    expect(armand.get_by_role("status")).to_contain_text("waits on the GM’s desk")

    desk.goto(f"{HOME}talk/")
    expect(desk.locator("main")).not_to_contain_text("A race", use_inner_text=True)
    desk.goto(the_desk)
    desk.get_by_role("link", name="Answer it").click()
    desk.get_by_label("Reply").fill("We shall watch you ride. Buy oats.")
    desk.get_by_role("radio", name="Crowns").check()
    desk.get_by_role("spinbutton", name="Crowns").fill("30")
    desk.get_by_role("textbox", name="Reason").fill("The King’s oats")
    assert_accessible(desk)
    desk.get_by_role("button", name="Seal and send").click()
    desk.goto(f"{the_desk}occasions/new/")
    desk.locator("[name=name]").fill("The King’s Plate")
    desk.locator("[name=contest]").select_option("race")
    desk.get_by_role("button", name=re.compile("diary")).click()

    armand.reload()
    expect(armand.get_by_role("article").first).to_contain_text(re.compile(r"The King.*Buy oats", re.S))
    assert_accessible(armand)
    for rider in (armand, blaise):
        rider.goto(f"{HOME}invitations/")
        rider.get_by_role("link", name="The King’s Plate").click()
        rider.locator("[name=compete]").check()
        rider.get_by_role("button", name="Put it on my sheet").click()
        expect(rider.get_by_role("button", name="Take it off my sheet")).to_be_visible()

    third_rider = {"do": "occasion", "occasion": (race := Occasion.objects.get(contest="race")).key, "compete": True}
    save_sheet(paris, "Claude", {f"week{race.week}": [third_rider]}, month=paris.month, version=0)
    resolve(turn := paris.turns.current().get())
    assert publishing.publish(turn.pk)
    armand.goto(f"{HOME}report/")
    expect(armand.locator("main")).to_contain_text("The King’s oats")
    armand.locator("main a[href*='/occasions/1626']").first.click()
    expect(armand.get_by_role("heading", level=1)).to_have_text("The King’s Plate")
    for rider in ("Armand", "Blaise"):
        expect(armand.locator("main svg").first).to_contain_text(rider)


def test_talk_works_without_javascript(paris, player, new_page):
    page = new_page(player, java_script_enabled=False)
    page.goto(f"{HOME}talk/rooms/pont-neuf/new/")
    page.get_by_label("Title").fill("A rumour")
    page.get_by_label("What you have to say").fill("The Queen has lost her studs.")
    page.get_by_role("button", name="Say it").click()
    say(page, "Twelve of them.")
    page.get_by_role("link", name="Options for this post").last.click()
    page.get_by_text("Correct it").click()
    page.get_by_role("textbox", name="Text").fill("Two of them.")
    page.get_by_role("button", name="Save the correction").click()
    expect(page.get_by_role("log")).to_contain_text("Two of them.")


def test_a_reply_whose_answer_is_lost_is_neither_lost_nor_doubled(paris, player, new_page):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page = new_page(player, service_workers="block")
    page.goto(f"{HOME}talk/rooms/table/new/")
    page.get_by_label("Title").fill("Away")
    page.get_by_label("What you have to say").fill("Until Friday.")
    page.get_by_role("button", name="Say it").click()
    box = page.get_by_role("textbox", name="Reply")
    box.fill("Or Sunday.")
    page.reload()
    expect(box).to_have_value("Or Sunday.")
    page.route(re.compile(r"threads/\w+/\?from"), lose_the_answer, times=1)
    page.get_by_role("button", name="Send").click()
    expect(page.get_by_role("alert")).to_be_visible()
    page.get_by_role("button", name="Send").click()
    expect(box).to_have_value("")
    expect(page.get_by_role("article")).to_have_count(2)


def test_a_phone_subscribes_and_shows_what_is_pushed(paris, player, new_page, settings, live_server):
    """The browser's own push service is stood in for, and is never called."""
    settings.PUSH_ORIGINS = ["https://push.invalid"]
    subscription = {"endpoint": "https://push.invalid/abc", "keys": {"p256dh": public_key(), "auth": "A" * 22}}
    page = new_page(player, permissions=["notifications"])
    page.add_init_script(
        f"""PushManager.prototype.getSubscription = async () => null;
        PushManager.prototype.subscribe = async () => ({{ toJSON: () => ({json.dumps(subscription)}) }});"""
    )
    devtools, workers = page.context.new_cdp_session(page), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda event: workers.extend(event["registrations"]))
    devtools.send("ServiceWorker.enable")
    page.goto(f"{HOME}notices/")
    page.get_by_role("button", name="Turn on notices here").click()
    expect(page.get_by_role("heading", name="My phone")).to_be_visible()
    assert Device.objects.get().endpoint == subscription["endpoint"]

    pushed = push.message(Notice.objects.get()).decode()
    worker = {"origin": live_server.url, "registrationId": workers[-1]["registrationId"]}
    devtools.send("ServiceWorker.deliverPushMessage", worker | {"data": pushed})
    titles = (
        "navigator.serviceWorker.ready.then((it) => it.getNotifications()).then((all) => all.map((it) => it.title))"
    )
    for _ in range(100):
        if shown := page.evaluate(titles):
            break
        page.wait_for_timeout(100)
    assert shown == ["Paris: notices are on"]
