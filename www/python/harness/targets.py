"""Finds the cell that a round of a loop is about, even if the round writes nothing.

    for c in range(cols):
        n = count(grid, r, c)
        if n == 3:
            new[r][c] = 1

Most cells are decided here by not being written. So the place `new[r][c]` is worked out in every round.
"""

import ast
import copy
import operator
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}


@dataclass
class Target:
    """Either `row[column]`, where `row` gives a list, or a pair such as that in `alive.add((row, column))`."""

    row: ast.expr
    column: ast.expr
    is_pair: bool


def conditional_targets(block: list[ast.stmt]) -> list[tuple[int, Target]]:
    """Each target of a block, with the position of the first statement before which it can be worked out."""
    found = {}
    for position, statement in enumerate(block):
        for target in targets_in(statement):
            names = names_in(target.row, ast.Load) | names_in(target.column, ast.Load)
            setters = [index for index in range(position + 1) if names & names_in(block[index], ast.Store)]
            if position not in setters:
                # A copy, because the tree is about to be rewritten.
                key = ast.dump(target.row), ast.dump(target.column)
                found.setdefault(key, (max(setters, default=-1) + 1, copy.deepcopy(target)))
    return list(found.values())


def targets_in(node: ast.AST) -> Iterator[Target]:
    match node:
        case ast.For() | ast.While() | ast.FunctionDef():
            # Those have blocks of their own.
            return
        case ast.Subscript(slice=ast.Tuple([row, column]), ctx=ast.Store()):
            yield Target(row, column, is_pair=True)
        case ast.Call(ast.Attribute(attr="add" | "append"), [ast.Tuple([row, column, *_])]):
            yield Target(row, column, is_pair=True)
        case ast.Subscript(row, column, ast.Store()):
            yield Target(row, column, is_pair=False)
    for child in ast.iter_child_nodes(node):
        yield from targets_in(child)


def names_in(node: ast.AST, context: type) -> set[str]:
    return {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name) and isinstance(inner.ctx, context)}


def evaluate(node: ast.expr, variables: Mapping[str, object]) -> object:
    """Works out plain arithmetic and indexing, and gives None for all else. It never runs any of the pupil's code."""
    match node:
        case ast.Constant(value):
            return value
        case ast.Name(name):
            return variables.get(name)
        case ast.Attribute(owner, name):
            return attributes_of(evaluate(owner, variables)).get(name)
        case ast.BinOp(left, sign, right) if type(sign) in OPERATORS:
            first, second = evaluate(left, variables), evaluate(right, variables)
            divides_by_zero = isinstance(sign, (ast.FloorDiv, ast.Mod)) and type(second) is int and second == 0
            if type(first) is int and type(second) is int and not divides_by_zero:
                return OPERATORS[type(sign)](first, second)
        case ast.Subscript(outer, inner):
            items, index = evaluate(outer, variables), evaluate(inner, variables)
            if has_index(items, index):
                return items[index]
    return None


def has_index(items: object, index: object) -> bool:
    return type(items) is list and type(index) is int and -len(items) <= index < len(items)


def attributes_of(value: object) -> dict:
    """Those of an object of one of the pupil's own classes. Other values have none that are worth showing."""
    kind = type(value)
    if kind.__module__ != "program" or not kind.__dictoffset__:
        return {}
    return object.__getattribute__(value, "__dict__")
