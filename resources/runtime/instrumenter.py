"""Adds calls of hooks.py to a Python program's syntax tree, on the lines that it had before."""

from __future__ import annotations

import ast
from typing import Any

STATEMENT, JUMP, CONDITION, LOOP = range(4)
SIMPLE = (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Delete, ast.Expr, ast.Raise)
MUTATORS = {
    "add", "append", "clear", "discard", "extend", "insert", "pop", "popleft", "remove", "update",
}


def hook(name: str, *arguments: ast.expr | int | str) -> ast.expr:
    function = ast.Attribute(ast.Name("_ninefold", ast.Load()), name, ast.Load())
    values = [a if isinstance(a, ast.expr) else ast.Constant(a) for a in arguments]
    return ast.Call(function, values, [])


def dotted_name(node: ast.expr) -> ast.expr | None:
    """The `self.board` of `self.board[r][c]`, if it can be evaluated with no effect."""
    if isinstance(node, ast.Subscript):
        return dotted_name(node.value)
    if isinstance(node, ast.Name):
        return ast.Name(node.id, ast.Load())
    owner = dotted_name(node.value) if isinstance(node, ast.Attribute) else None
    if isinstance(node, ast.Attribute) and owner and not isinstance(node.value, ast.Subscript):
        return ast.Attribute(owner, node.attr, ast.Load())
    return None


def key_of(node: ast.Subscript) -> ast.expr | None:
    # Python 3.8 wraps an index.
    key = getattr(node.slice, "value") if type(node.slice).__name__ == "Index" else node.slice
    has_slice = any(isinstance(part, ast.Slice) for part in ast.walk(key))
    return None if has_slice else key


def is_copy(node: ast.stmt) -> bool:
    """Like `a[i][j] = b[i][j]`, which copies a board and places nothing."""
    def indices(part: ast.expr) -> list[str]:
        if not isinstance(part, ast.Subscript):
            return []
        return indices(part.value) + [ast.dump(part.slice)]
    return isinstance(node, ast.Assign) and indices(node.targets[0]) == indices(node.value)


def is_test(node: ast.expr) -> bool:
    is_negation = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)
    return is_negation or isinstance(node, (ast.BoolOp, ast.Compare))


class Accesses(ast.NodeTransformer):
    """Makes reads in a condition, and writes anywhere, go through the hooks."""

    def __init__(self, is_condition: bool) -> None:
        self.is_condition = is_condition

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        self.generic_visit(node)
        key = key_of(node)
        if isinstance(node.ctx, ast.Store):
            node.value = hook("target", node.value)
        elif self.is_condition and key is not None:
            return hook("get", node.value, key)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        if not self.is_condition or [type(op) for op in node.ops] not in ([ast.In], [ast.NotIn]):
            return node
        found = hook("contains", node.left, node.comparators[0])
        return found if isinstance(node.ops[0], ast.In) else ast.UnaryOp(ast.Not(), found)

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute) and node.func.attr in MUTATORS:
            node.func = hook("method", node.func.value, node.func.attr)
        return node


class Instrumenter:
    def __init__(self, source: str) -> None:
        self.source = source
        # Each as core/program/source/site.h describes it.
        self.sites: list[list[Any]] = []
        self.function = ""
        self.loop = -1

    def add_site(self, kind: int, node: ast.stmt | ast.expr, text: str = "") -> int:
        text = text or ast.get_source_segment(self.source, node) or ""
        text = " ".join(text.split())[:400]
        self.sites.append([kind, node.lineno, node.end_lineno, self.loop, self.function, text])
        return len(self.sites) - 1

    def block(self, nodes: list[ast.stmt]) -> list[ast.stmt]:
        result = []
        for node in nodes:
            for new in self.statement(node):
                result.append(new if new is node else ast.copy_location(new, node))
        return result

    def statement(self, node: ast.stmt) -> list[ast.stmt]:
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            return self.definition(node)
        if isinstance(node, (ast.For, ast.While)):
            return self.loop_statement(node)
        if isinstance(node, ast.If):
            node.test = self.condition(node.test)
        elif isinstance(node, (ast.Return, ast.Break, ast.Continue)):
            site = self.add_site(JUMP, node)
            if isinstance(node, ast.Return) and node.value and is_test(node.value):
                node.value = self.condition(node.value)
            else:
                self.comprehensions(node)
            return [ast.Expr(hook("at", site)), node]
        elif isinstance(node, SIMPLE):
            is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
            return [node] if is_docstring else self.simple(node)
        for part in [node, *getattr(node, "handlers", []), *getattr(node, "cases", [])]:
            for field in ("body", "orelse", "finalbody"):
                if getattr(part, field, None):
                    setattr(part, field, self.block(getattr(part, field)))
        return [node]

    def definition(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> list[ast.stmt]:
        is_recursive = any(
            node.name in (getattr(part, "id", None), getattr(part, "attr", None))
            for part in ast.walk(node)
        )
        outer = self.function, self.loop
        self.function, self.loop = node.name, -1
        node.body = self.block(node.body)
        self.function, self.loop = outer
        if is_recursive:
            names = [ast.Name(argument.arg, ast.Load()) for argument in node.args.args]
            entry = ast.copy_location(ast.Expr(hook("enter", *names)), node)
            node.body.insert(0 if ast.get_docstring(node) is None else 1, entry)
        return [node]

    def loop_statement(self, node: ast.For | ast.While) -> list[ast.stmt]:
        head = node.iter if isinstance(node, ast.For) else node.test
        lines = self.source.split("\n")[node.lineno - 1:head.end_lineno]
        site = self.add_site(LOOP, node, " ".join(lines).split("#")[0].strip().rstrip(":"))
        outer, self.loop = self.loop, site
        if isinstance(node, ast.For):
            self.comprehensions(node.iter)
            node.iter = ast.copy_location(hook("loop", site, node.iter), head)
        else:
            node.test = self.condition(node.test)
        node.body = self.block(node.body)
        if isinstance(node, ast.For) and isinstance(node.target, ast.Subscript):
            node.body.insert(0, ast.copy_location(ast.Expr(hook("wrote", site)), node))
        self.loop = outer
        node.orelse = self.block(node.orelse)
        return [node]

    def condition(self, node: ast.expr) -> ast.expr:
        if isinstance(node, ast.BoolOp):
            node.values = [self.condition(value) for value in node.values]
            return node
        if isinstance(node, ast.UnaryOp) and isinstance(node.operand, ast.BoolOp):
            node.operand = self.condition(node.operand)
            return node
        site = self.add_site(CONDITION, node)
        self.comprehensions(node)
        return ast.copy_location(hook("test", site, Accesses(True).visit(node)), node)

    def comprehensions(self, node: ast.AST) -> None:
        for part in list(ast.walk(node)):
            if isinstance(part, ast.comprehension):
                part.ifs = [self.condition(test) for test in part.ifs]

    def simple(self, node: ast.stmt) -> list[ast.stmt]:
        site = self.add_site(STATEMENT, node)
        stored = [
            part for part in ast.walk(node)
            if isinstance(part, ast.Subscript) and isinstance(part.ctx, ast.Store)
        ]
        before = [hook("at", site)]
        value = getattr(node, "value", None)
        # A row that gets a name may be written through it later.
        shown = [("look", value)] if isinstance(value, ast.Subscript) else []
        shown += [] if is_copy(node) else [("offer", part) for part in stored]
        for name, part in shown:
            array = dotted_name(part)
            before += [hook(name, site, array)] if array else []
        self.comprehensions(node)
        after = [ast.Expr(hook("wrote", site))] if stored else []
        return [*map(ast.Expr, before), Accesses(False).visit(node), *after]
