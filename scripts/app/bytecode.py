"""Compiles a module for the app. Other people's code loses what only a reader needs."""

import ast
from types import CodeType

_NO_DOCSTRINGS = 2
_SAME_LINE = 0xE8
"""Begins an entry of a line table. See InternalDocs/code_objects.md in CPython."""
_MOST_INSTRUCTIONS = 8


def whole(source: bytes, name: str) -> CodeType:
    return compile(source, name, "exec", dont_inherit=True)


def lean(source: bytes, name: str) -> CodeType:
    """A quarter smaller. A traceback names each function's first line, not the one that failed."""
    tree = ast.parse(source, name)
    for node in ast.walk(tree):
        # A decorator may read annotations, and so may whatever reads a class's fields.
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and not node.decorator_list:
            node.returns = None
            for argument in ast.iter_child_nodes(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
    return _on_one_line(compile(tree, name, "exec", dont_inherit=True, optimize=_NO_DOCSTRINGS))


def _on_one_line(code: CodeType) -> CodeType:
    count = len(code.co_code) // 2
    runs = [min(_MOST_INSTRUCTIONS, left) for left in range(count, 0, -_MOST_INSTRUCTIONS)]
    inner = [_on_one_line(each) if isinstance(each, CodeType) else each for each in code.co_consts]
    made = code.replace(
        co_linetable=b"".join(bytes([_SAME_LINE + run - 1, 0]) for run in runs),
        co_consts=tuple(inner),
    )
    assert list(made.co_lines()) == [(0, 2 * count, code.co_firstlineno)], "the format has changed"
    return made
