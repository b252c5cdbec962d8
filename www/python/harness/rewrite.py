"""Rewrites a pupil's functions so that they tell a recorder what they do.

`sys.settrace` reports lines, but not which cell a line reads. So calls to the recorder are added to the syntax tree:

    for c in range(cols):                 for c in __trace__.each(range(cols), ...):
        n += grid[r][c]          ->           __trace__.step(...)
                                              n += __trace__.watch(__trace__.watch(grid)[r])[c]

Each added call hands on the very value that it was given, and the pupil's lists stay plain lists. So the program
computes what it would have computed, and raises the same errors on the same lines.
"""

import ast
from itertools import count

from .readers import READER_NAMES
from .targets import Target, conditional_targets

# The recorder's name among the builtins.
RECORDER = "__trace__"

type Lines = tuple[int, int]


def hook(method: str, place: ast.AST, *arguments: object) -> ast.Call:
    """A call to a method of the recorder, which counts as being on the line of `place`."""
    function = ast.Attribute(ast.Name(RECORDER, ast.Load()), method, ast.Load())
    values = [value if isinstance(value, ast.expr) else ast.Constant(value) for value in arguments]
    return ast.copy_location(ast.Call(function, values, []), place)


def hook_statement(method: str, place: ast.AST, *arguments: object) -> ast.Expr:
    return ast.copy_location(ast.Expr(hook(method, place, *arguments)), place)


def lines_of(node: ast.stmt | ast.expr) -> Lines:
    """The first and last line to highlight. For a statement with a block, that is its heading."""
    match node:
        case ast.If(test=heading) | ast.While(test=heading) | ast.For(iter=heading):
            return node.lineno, heading.end_lineno
        case ast.Try() | ast.With() | ast.Match() | ast.FunctionDef() | ast.ClassDef():
            return node.lineno, node.lineno
    return node.lineno, node.end_lineno


class Rewriter(ast.NodeTransformer):
    def __init__(self) -> None:
        # Loops and comprehensions are told apart by a number.
        self.numbers = count()
        self.targets: list[Target] = []

    def rewrite(self, tree: ast.Module) -> ast.Module:
        """Only functions are traced, so the rest of the module stays as it is."""
        for node in outermost_functions(tree):
            self.visit(node)
        return ast.fix_missing_locations(tree)

    def block(self, statements: list[ast.stmt], announces_targets: bool = False) -> list[ast.stmt]:
        targets = conditional_targets(statements) if announces_targets else []
        rewritten = []
        for position, statement in enumerate(statements):
            for target in (target for known_from, target in targets if known_from == position):
                self.targets.append(target)
                rewritten.append(hook_statement("aim", statement, len(self.targets) - 1))
            # A while loop makes its own step, each time that it tests its condition.
            if not isinstance(statement, ast.While):
                rewritten.append(hook_statement("step", statement, lines_of(statement)))
            rewritten.append(self.visit(statement))
        return rewritten

    def generic_visit(self, node: ast.AST) -> ast.AST:
        for field, value in ast.iter_fields(node):
            if field == "annotation":
                continue
            if isinstance(value, ast.AST):
                setattr(node, field, self.visit(value))
            elif isinstance(value, list) and value and isinstance(value[0], ast.stmt):
                is_loop_body = field == "body" and isinstance(node, (ast.For, ast.While))
                setattr(node, field, self.block(value, announces_targets=is_loop_body))
            elif isinstance(value, list):
                setattr(node, field, [self.visit(item) if isinstance(item, ast.AST) else item for item in value])
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        docstring = node.body[:1] if ast.get_docstring(node) is not None else []
        entry = hook_statement("step", node, lines_of(node))
        node.body = [*docstring, entry, *self.block(node.body[len(docstring) :], announces_targets=True)]
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        return self.rewrite(node)

    def visit_Return(self, node: ast.Return) -> ast.AST:
        if node.value:
            node.value = hook("returning", node, self.visit(node.value))
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        name = node.value.id if isinstance(node.value, ast.Name) else None
        self.generic_visit(node)
        node.value = hook("watch", node, node.value, name)
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        lines = lines_of(node)
        self.generic_visit(node)
        node.iter = hook("each", node.iter, node.iter, lines, next(self.numbers))
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        lines, loop = lines_of(node), next(self.numbers)
        self.generic_visit(node)
        node.test = ast.copy_location(ast.BoolOp(ast.Or(), [hook("again", node, lines, loop), node.test]), node.test)
        return ast.copy_location(ast.Try([node], [], [], [hook_statement("leave", node, loop)]), node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        match node:
            # With brackets this gives the same list, and the making of each item is recorded.
            case ast.Call(ast.Name("list"), [ast.GeneratorExp(item, clauses)], []):
                node.args = [ast.copy_location(ast.ListComp(item, clauses), node.args[0])]
            case ast.Call(ast.Name(name)) if name in READER_NAMES:
                node.func = hook("reader", node, node.func)
        return self.generic_visit(node)

    def visit_ListComp(self, node: ast.ListComp) -> ast.AST:
        number, lines = next(self.numbers), lines_of(node.elt)
        self.comprehension(node)
        item = ast.copy_location(ast.BoolOp(ast.Or(), [hook("reach", node.elt, lines), node.elt]), node.elt)
        node.elt = hook("put", node.elt, number, item)
        return hook("finish_list", node, hook("begin_list", node, number), node, lines_of(node))

    def comprehension(self, node: ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp) -> ast.AST:
        self.generic_visit(node)
        for clause in node.generators:
            lines = clause.target.lineno, clause.iter.end_lineno
            # A generator may be left unfinished, so its rounds have no end that could be recorded.
            loop = None if isinstance(node, ast.GeneratorExp) else next(self.numbers)
            if not clause.is_async:
                clause.iter = hook("each", clause.iter, clause.iter, lines, loop)
        return node

    visit_SetComp = visit_DictComp = visit_GeneratorExp = comprehension


def outermost_functions(node: ast.AST) -> list[ast.AST]:
    found = []
    for child in ast.iter_child_nodes(node):
        found += [child] if isinstance(child, (ast.FunctionDef, ast.Lambda)) else outermost_functions(child)
    return found
