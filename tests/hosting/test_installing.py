"""Installed as a user would install it: in an environment of its own, far from the checkout."""

import os
import re
import subprocess
import sys

import httpx
import pytest

from tests.hosting.processes import PATIENCE, ROOT, free_port, running, wait_for_page

PAGES = [
    "/c/paris/",
    "/c/paris/gazette/",
    "/c/paris/rules/clubs/",
    "/admin/",
    "/api/v1/",
    "/static/arcadia/arcadia.css",
]


@pytest.fixture
def uv(missing, tmp_path):
    program = os.environ.get("UV") or missing("uv")
    return lambda *arguments: subprocess.run([program, "--quiet", *arguments], cwd=tmp_path, check=True)


@pytest.fixture(params=["wheel", "git"])
def arcadia(request, uv, missing, tmp_path):
    if request.param == "wheel":
        uv("build", "--wheel", "--out-dir", ".", ROOT)
        [source] = tmp_path.glob("*.whl")
    else:
        source = f"git+{ROOT.as_uri()}" if (ROOT / ".git").exists() else missing("The repository")
    uv("export", "--project", ROOT, "--frozen", "--no-hashes", "--no-emit-project", "--output-file", "locked.txt")
    uv("venv", "--python", sys.executable, "installed")
    uv("pip", "install", "--python", "installed", "--constraints", "locked.txt", source)
    return tmp_path / "installed" / "bin" / "arcadia"


def test_the_demo_is_served_and_its_gm_signs_in(arcadia, tmp_path):
    port, printed = free_port(), tmp_path / "printed"
    with (
        printed.open("w") as output,
        running([arcadia, "serve", "--demo", f"--port={port}"], tmp_path, stdout=output),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False) as site,
    ):
        wait_for_page(site.base_url.join("/healthz"))
        login, password = re.search(r"GM: +(\S+) +password: (\S+)", printed.read_text()).groups()
        form = {"csrfmiddlewaretoken": site.get("/accounts/login/").cookies["csrftoken"]}
        site.post("/accounts/login/", data=form | {"login": login, "password": password})
        assert {page: site.get(page).status_code for page in PAGES} == dict.fromkeys(PAGES, 200)
