"""Plays one month: joins a club, courts a lady, and carouses.

Usage: python bot.py https://example.org/api/v1/campaigns/paris/ TOKEN
"""

import sys

import httpx

address, token = sys.argv[1:]
api = httpx.Client(base_url=address, headers={"Authorization": f"Bearer {token}"})


def get(path: str) -> dict:
    return api.get(path).raise_for_status().json()


me = get(f"characters/{get('')['me']}/")
ladies = [lady for lady in get("world/lady/")["results"] if not lady["facts"]["lover"]]
lady = min(ladies, key=lambda lady: abs(lady["facts"]["social_level"] - me["social_level"]))
carouse = [{"do": "club", "carouse": True}]
sheet = {
    "support": "as-needed",
    "affairs": [{"do": "join_club", "club": "red-phillips", "when": {"in_club": False}}],
    "week1": [{"do": "visit", "when": {"has_mistress": True}}, {"do": "court", "lady": lady["key"]}],
    "week2": [{"do": "bawdyhouse", "when": {"week_failed": 1}}, *carouse],
    "week3": carouse,
}

now = get("orders/")
saved = api.put("orders/", json={"month": now["month"], "version": now["version"], "ready": True, "sheet": sheet})
result = saved.raise_for_status().json()
print(f"{me['name']} expects {result['status']} SP and {result['crowns']} crowns.", *result["warnings"])
