"""A template's syntax tree, checked for what is allowed and made to count its own work."""

from jinja2 import TemplateSyntaxError, nodes
from jinja2.visitor import NodeTransformer

# Filters, with names that no template can spell.
COUNT_VALUE, COUNT_LOOP = "count value", "count loop"

_STATEMENTS = (nodes.Output, nodes.If, nodes.For, nodes.Assign, nodes.With)
_BUILDERS = (nodes.Concat, nodes.List, nodes.Dict, nodes.Tuple)


def metered(tree: nodes.Template) -> nodes.Template:
    for statement in tree.find_all(nodes.Stmt):
        if not isinstance(statement, _STATEMENTS) or getattr(statement, "recursive", False):
            message = "only if, for, set and with can be used in {% %}"
            raise TemplateSyntaxError(message, statement.lineno)
    _Meter().visit(tree)
    if tree.environment is not None:
        tree.set_environment(tree.environment)
    return tree


class _Meter(NodeTransformer):
    def generic_visit(self, node: nodes.Node, *args: object, **kwargs: object) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.For) and isinstance(node.iter, nodes.Expr):
            literals = sum(len(each.data) for each in node.find_all(nodes.TemplateData))
            each_turn = sum(1 for _ in node.find_all(nodes.Node)) + literals // 10
            node.iter = _through(COUNT_LOOP, node.iter, nodes.Const(each_turn))
        elif isinstance(node, nodes.Operand):
            node.expr = _through(COUNT_VALUE, node.expr)
        elif isinstance(node, nodes.Concat):
            node.nodes = [_through(COUNT_VALUE, each) for each in node.nodes]
        is_slice = isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Slice)
        is_built = isinstance(node, _BUILDERS) and getattr(node, "ctx", "load") == "load"
        if isinstance(node, nodes.Expr) and (is_built or is_slice):
            return _through(COUNT_VALUE, node)
        return node


def _through(name: str, value: nodes.Expr, *arguments: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(value, name, list(arguments), [], None, None, lineno=value.lineno)
