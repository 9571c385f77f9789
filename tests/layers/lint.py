"""Fails if a folder of the core uses one above it, or if a binding's files import in a circle."""

import ast
import re
import sys
from collections.abc import Callable, Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# From the bottom up. docs/architecture.md says what each is for.
LAYERS = [
    *("named", "cpu", "decimal", "error", "options", "rules", "notation", "game"),
    *("diagram", "pgn", "epd", "identify", "select", "repair", "files", "table", "command", "bin"),
]
# Its macro gives every named enum the error and the option that its own users bring.
EXEMPT = {"lib", "named"}

ITEM = re.compile(r"\bpub(?:\(crate\))? (?:struct|enum|trait|type) (\w+)")
FREE_ITEM = re.compile(r"^pub(?:\(crate\))? (?:const fn|fn|const|static) (\w+)", re.MULTILINE)
IMPL = re.compile(r"^impl(?:<[^>]*>)? (\w+)[^{]* \{\n(.*?)^\}", re.MULTILINE | re.DOTALL)


def rust_code(path: Path) -> str:
    return re.sub(r"^\s*//.*$", "", path.read_text(encoding="utf-8"), flags=re.MULTILINE)


def crate_names(code: str) -> Iterator[str]:
    """The first name of each path that starts with `crate::`."""
    yield from re.findall(r"\bcrate::(\w+)", code)
    for group in re.findall(r"\bcrate::\{(.*?)\};", code, flags=re.DOTALL):
        for path in re.sub(r"\{[^}]*\}", "", group).split(","):
            yield from re.findall(r"\w+", path)[:1]


def layer_faults(source: Path) -> Iterator[str]:
    codes = {path: rust_code(path) for path in sorted(source.rglob("*.rs"))}
    layers = {path: path.relative_to(source).parts[0].removesuffix(".rs") for path in codes}
    if unknown := set(layers.values()) - {*LAYERS, *EXEMPT}:
        yield f"{sorted(unknown)} have no place in LAYERS"
        return
    ranks = {path: LAYERS.index(layer) for path, layer in layers.items() if layer != "lib"}

    # The root exports everything, so a name alone must tell its layer: the lowest that has it.
    homes = {layer: rank for rank, layer in enumerate(LAYERS)}
    functions: dict[str, int] = {}
    for path in sorted(ranks, key=ranks.__getitem__):
        for name in ITEM.findall(codes[path]) + FREE_ITEM.findall(codes[path]):
            homes.setdefault(name, ranks[path])
        for name in re.findall(r"\bfn (\w+)", codes[path]):
            functions.setdefault(name, ranks[path])
    # An upper folder may add methods to a lower one's type.
    added = {
        name: rank
        for path, rank in ranks.items()
        for owner, body in IMPL.findall(codes[path])
        if homes.get(owner, rank) < rank
        for name in re.findall(r"\bpub(?:\(crate\))? fn (\w+)", body)
        if functions[name] == rank
    }
    for path, rank in ranks.items():
        used = {name: homes.get(name, 0) for name in crate_names(codes[path])}
        used |= {name: added.get(name, 0) for name in re.findall(r"\.(\w+)\(", codes[path])}
        for name, home in used.items():
            if home > rank and layers[path] not in EXEMPT:
                yield f"{path.relative_to(source)} uses {name} of {LAYERS[home]}, which is above it"


def rust_imports(path: Path) -> Iterator[Path]:
    source = next(folder for folder in path.parents if folder.name == "src")
    code = rust_code(path)
    yield from (source / f"{name}.rs" for name in crate_names(code))
    yield from (path.with_name(f"{name}.rs") for name in re.findall(r"\bsuper::(\w+)", code))


def typescript_imports(path: Path) -> Iterator[Path]:
    """An import of types alone is gone when the code runs."""
    statement = r'^(?:import|export) (?!type )[^;]*?"(\.[^"]*)\.js";'
    for name in re.findall(statement, path.read_text(encoding="utf-8"), flags=re.MULTILINE):
        yield (path.parent / f"{name}.ts").resolve()


def python_imports(path: Path) -> Iterator[Path]:
    """Only those at the top level, which leaves out what is under `if TYPE_CHECKING`."""
    for statement in ast.parse(path.read_text(encoding="utf-8")).body:
        if isinstance(statement, ast.ImportFrom) and statement.level == 1:
            names = [statement.module] if statement.module else [it.name for it in statement.names]
            yield from (path.with_name(f"{name}.py") for name in names)


def header_imports(path: Path) -> Iterator[Path]:
    for name in re.findall(r'#include "(.*)"', path.read_text(encoding="utf-8")):
        yield (path.parent / name).resolve()


BINDINGS: dict[str, Callable[[Path], Iterator[Path]]] = {
    "bindings-*/src/**/*.rs": rust_imports,
    "bindings-node/lib/**/*.ts": typescript_imports,
    "bindings-node/viewer/**/*.ts": typescript_imports,
    "bindings-python/python/**/*.py": python_imports,
    "bindings-c/include/**/*.hpp": header_imports,
}


def circles(root: Path) -> Iterator[str]:
    for pattern, imports in BINDINGS.items():
        graph = {path: set(imports(path)) - {path} for path in root.glob(pattern)}
        if not graph:
            yield f"no file matches {pattern}"
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            names = (str(path.relative_to(root)) for path in reversed(error.args[1]))
            yield "these import in a circle: " + " -> ".join(names)


if __name__ == "__main__":
    faults = [*layer_faults(ROOT / "core/src"), *circles(ROOT)]
    sys.exit("\n".join(faults) or None)
