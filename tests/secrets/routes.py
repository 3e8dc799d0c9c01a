"""Every address of the site: those that its routes can spell, and those that its pages link to."""

import re
from collections import Counter, deque
from html import unescape
from itertools import product
from typing import NamedTuple
from urllib.parse import parse_qsl, urljoin, urlsplit

from django.contrib.admindocs.views import simplify_regex
from django.urls import Resolver404, URLResolver, get_resolver, resolve

PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")
LINK = re.compile(r'\b(?:href|action|formaction|hx-get|hx-post)="([^"#]+)')
#: So many addresses are followed for each route and set of query parameters.
FOLLOWED = 2


class Route(NamedTuple):
    shape: str
    view: object


def routes(patterns=None, above=""):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        shape = above + str(each.pattern).removeprefix("^")
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, shape)
        else:
            yield Route(shape, each.callback)


def route_of(address):
    try:
        return resolve(urlsplit(address).path).route
    except (Resolver404, ValueError):
        return None


def is_a_models_page(address):
    """One of the hundreds that Django's admin makes for each model: list, add, change, history and delete."""
    return hasattr(resolve(urlsplit(address).path).func, "model_admin")


def spellings(route, values_for):
    """The addresses that lead to this route, of all that can be made from `values_for(view, parameter)`."""
    template = simplify_regex(route.shape) if re.search(r"[$(]", route.shape) else f"/{route.shape}"
    choices = (values_for(route.view, name) for name in PARAMETER.findall(template))
    spelt = (PARAMETER.sub("{}", template).format(*values) for values in product(*choices))
    return [address for address in dict.fromkeys(spelt) if route_of(address) == route.shape]


def crawl(client, addresses):
    """Yields each address with its response: those given, and those that they link or redirect to."""
    waiting, seen, kinds = deque(addresses), set(addresses), Counter()
    while waiting:
        address = waiting.popleft()
        response = client.get(address)
        yield address, response
        for link in [*LINK.findall(response.getvalue().decode(errors="replace")), response.get("Location", "")]:
            target = urlsplit(urljoin(address, unescape(link)))
            found, kind = target.geturl(), (route_of(target.path), *sorted(dict(parse_qsl(target.query))))
            if not kind[0] or target.netloc or is_a_models_page(found):
                continue
            if found not in seen and kinds[kind] < FOLLOWED:
                kinds[kind] += 1
                seen.add(found)
                waiting.append(found)
