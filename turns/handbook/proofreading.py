"""Finds the figures that a rules page names and the tables lack. Django would print nothing for them."""

from collections.abc import Iterator
from typing import Any, cast

from django.template import Context, Variable, VariableDoesNotExist, defaulttags
from django.template.base import FilterExpression, Node, VariableNode
from django.template.library import SimpleNode
from django.template.loader_tags import IncludeNode

from arcadia.engine.tables import Tables
from turns.handbook.pages import engine, figures_of


def unknown_figures(source: str, tables: Tables) -> list[str]:
    """Every branch is read, taken or not. In a loop, a name is known if any row has it."""
    lookups = list(look_up_all(engine.from_string(source).nodelist, figures_of(tables)))
    return sorted({name for name, _ in lookups} - {name for name, found in lookups if found})


def look_up_all(nodes: list[Node], context: Context) -> Iterator[tuple[str, bool]]:
    for node in nodes:
        for variable in variables_in(node):
            try:
                variable.resolve(context)
            except VariableDoesNotExist:
                yield str(variable), False
            else:
                yield str(variable), True
        for scope in scopes_of(node, context):
            with context.push(scope):
                yield from look_up_all(body_of(node), context)


def body_of(node: Node) -> list[Node]:
    if isinstance(node, IncludeNode):
        return engine.get_template(node.template.var).nodelist
    return [child for name in node.child_nodelists for child in getattr(node, name, ())]


def variables_in(node: Any) -> Iterator[Variable]:
    for expression in expressions_in(node):
        arguments = (argument for _, given in expression.filters for _, argument in given)
        yield from (each for each in (expression.var, *arguments) if isinstance(each, Variable))
    if isinstance(node, SimpleNode):  # {% table "clubs.clubs" %}
        yield from (Variable(path.var) for path in node.args if isinstance(path.var, str))


def expressions_in(node: Any) -> list[FilterExpression]:
    match node:
        case VariableNode():
            return [node.filter_expression]
        case defaulttags.ForNode():
            return [cast(FilterExpression, node.sequence)]
        case defaulttags.WithNode() | IncludeNode():
            return list(node.extra_context.values())
        case defaulttags.FirstOfNode():
            return list(node.vars)
        case defaulttags.IfNode():
            return [each for condition, _ in node.conditions_nodelists for each in operands(condition)]
    return []


def operands(condition: Any) -> list[FilterExpression]:
    if isinstance(condition, defaulttags.TemplateLiteral):
        return [cast(FilterExpression, condition.value)]
    return [*operands(condition.first), *operands(condition.second)] if condition else []


def scopes_of(node: Node, context: Context) -> list[dict[str, Any]]:
    """The names that it gives its body, each time that the body is drawn."""
    if isinstance(node, defaulttags.WithNode | IncludeNode):
        return [{name: value.resolve(context) for name, value in node.extra_context.items()}]
    if isinstance(node, defaulttags.ForNode):
        loop = dict.fromkeys(("counter", "counter0", "revcounter", "revcounter0", "first", "last"), 0)
        rows = expressions_in(node)[0].resolve(context, ignore_failures=True) or ()
        names = list(node.loopvars)
        return [dict(zip(names, row if names[1:] else [row], strict=True), forloop=loop) for row in rows]
    return [{}]
