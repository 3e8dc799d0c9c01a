from django import template

register = template.Library()


@register.filter
def signed(number: int) -> str:
    return f"{number:+,}".replace("-", "−") if number else "0"


@register.filter
def times(count: int) -> range:
    return range(count)
