"""A page's forms, sent as a browser would send them."""

from html.parser import HTMLParser
from urllib.parse import urljoin


class Form:
    def __init__(self, client, page, action):
        self.client, self.page, self.action = client, page, urljoin(page, action or "")
        self.fields, self.words = {}, ""

    def send(self, client=None, follow=False, action=None, **typed):
        return (client or self.client).post(
            action or self.action,
            self.fields | typed,
            headers={"Referer": f"http://testserver{self.page}"},
            follow=follow,
        )


class Reader(HTMLParser):
    def __init__(self, client, page, html):
        super().__init__()
        self.client, self.page, self.forms = client, page, []
        self.form = self.select = self.chosen = self.textarea = None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        if tag == "form" and given.get("method", "").lower() == "post":
            self.form = Form(self.client, self.page, given.get("action"))
            self.forms.append(self.form)
        elif self.form is None:
            return
        elif tag == "select":
            self.select, self.chosen = given.get("name"), None
        elif tag == "option" and ("selected" in given or self.chosen is None):
            self.chosen = given.get("value") or ""
        elif tag == "textarea" and "name" in given:
            self.textarea = given["name"]
        elif tag == "input" and "name" in given and given.get("type") not in ("submit", "file"):
            ticks = given.get("type") in ("checkbox", "radio")
            if not ticks or "checked" in given:
                self.form.fields[given["name"]] = given.get("value") or ("on" if ticks else "")

    def handle_data(self, data):
        if self.textarea:
            self.form.fields[self.textarea] = data.removeprefix("\n")
        elif self.form:
            self.form.words += data

    def handle_endtag(self, tag):
        self.textarea = None
        if tag == "select" and self.form and self.chosen is not None:
            earlier = self.form.fields.get(self.select)
            several = [*earlier, self.chosen] if isinstance(earlier, list) else [earlier, self.chosen]
            self.form.fields[self.select] = self.chosen if earlier is None else several
        if tag == "form":
            self.form = None


def forms_in(response):
    path, query = response.request["PATH_INFO"], response.request.get("QUERY_STRING")
    return Reader(response.client, f"{path}?{query}" if query else path, response.getvalue().decode()).forms


def form_on(client, page, saying=""):
    """The first that holds these words."""
    return next(form for form in forms_in(client.get(page, follow=True)) if saying in form.words)
