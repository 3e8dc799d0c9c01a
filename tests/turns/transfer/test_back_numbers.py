import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from turns.transfer.archive.importing import move_in, opened

TWO = "{}\n\nLe Duc est mort.\n\n{}\n\nÉloïse weds the Comte de Sacrecœur.\n"


@pytest.fixture
def upload(campaign, open_turn, gm_client):
    def send(**files):
        sent = [
            SimpleUploadedFile(name, text if isinstance(text, bytes) else text.encode()) for name, text in files.items()
        ]
        return gm_client.post(reverse("admin:desk_back_numbers", args=[campaign.pk]), {"file": sent}, follow=True).text

    return send


def months(campaign):
    return [each.month.iso for each in campaign.back_numbers.all()]


@pytest.mark.parametrize(
    "files",
    [
        {"all.md": TWO.format("# The Mercury for March 1624", "# The Mercury for April 1624")},
        {"all.txt": TWO.format("=== MARCH 1624 ===", "Avril, 1624").replace("\n", "\r\n").encode("cp1252")},
        {"all.txt": TWO.format("Le Mercure, no. 9 - Mar 1624", "Le Mercure, no. 10 - Apr 1624").encode("utf-16")},
        {"1624-03.txt": "Le Duc est mort.", "gazette_April1624.md": "Éloïse weds the Comte de Sacrecœur."},
    ],
    ids=["headings", "bare months", "mastheads", "a file each"],
)
def test_back_numbers_join_the_archive_and_its_search(campaign, upload, client, files):
    upload(**files)
    assert months(campaign) == ["1624-04", "1624-03"]
    assert "/c/paris/gazette/archive/1624-03/" in client.get("/c/paris/gazette/archive/").text
    found = client.get("/c/paris/gazette/search/", {"q": "eloise sacrecoeur"}).context["old_cuttings"]
    assert [(month.iso, passages) for month, passages in found] == [
        ("1624-04", ["Éloïse weds the Comte de Sacrecœur."])
    ]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"notes.txt": "No date here."}, "notes.txt does not say which month it is"),
        ({"all.txt": TWO.format("March 1624", "March 1624")}, "all.txt, line 5: March 1624 begins at all.txt, line 1"),
        ({"1625-09.txt": "Too late."}, "September 1625 is not before September 1625"),
        ({"1624-05.txt": "x" * 200_001}, "from 1 to 200,000 characters"),
        ({"1624-05.txt": b""}, "1624-05.txt: The file is empty."),
    ],
)
def test_one_bad_file_keeps_them_all_out(campaign, upload, files, cause):
    assert cause in upload(**{"1623-01.txt": "Sound."}, **files)
    assert months(campaign) == []


@pytest.mark.parametrize("name", ["1624-03.md", "1624-03.txt"])
def test_a_back_number_stays_text(upload, client, name):
    upload(**{name: "<script>x</script> [a](javascript:x) ![b](/b.png)"})
    page = client.get("/c/paris/gazette/archive/1624-03/").text
    assert "&lt;script&gt;x" in page
    assert [each for each in ("<script>x", 'href="javascript', 'src="/b.png') if each in page] == []


def test_a_back_number_is_replaced_exported_and_removed(campaign, upload, gm_client):
    upload(**{"1624-03.txt": "First draft."})
    assert "1 took the place of an earlier upload" in upload(**{"1624-03.txt": "Second thoughts."})
    export = gm_client.post(reverse("admin:desk_export", args=[campaign.pk])).getvalue()
    assert move_in(opened(export), "again").back_numbers.get().text == "Second thoughts."
    gm_client.post(reverse("admin:desk_back_number_remove", args=[campaign.pk, campaign.back_numbers.get().pk]))
    assert months(campaign) == []
