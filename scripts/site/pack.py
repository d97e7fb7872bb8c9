"""Packs pyrules, and as much of the standard library as it needs, into one archive of bytecode.

This runs inside Pyodide, because bytecode belongs to the Python that will load it.
"""

import ast
import codecs
import hashlib
import importlib.machinery
import importlib.util
import io
import json
import marshal
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

PROJECT = Path("/project")
CACHE = Path("/cache")
STOCK = zipfile.ZipFile(next(entry for entry in sys.path if entry.endswith(".zip")))
# The interpreter's C code imports these by name, where no scan can see it.
UNSEEN = ["_pylong", "encodings.ascii", "encodings.latin_1", "encodings.unicode_escape"]
# The library's modules carry their own demonstrations and command lines.
NEVER_CALLED = ("main", "_main", "_test", "_parse_args")
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


def pack(files: list[str], at_boot: list[str]) -> bytes:
    """`files` are the package's own; `at_boot` are the modules that Pyodide imports for itself."""
    ours = {name: (PROJECT / name).read_bytes() for name in files}
    trees = [ast.parse(source, name) for name, source in ours.items() if name.endswith(".py")]
    direct = {name for tree in trees for name in imports(tree, "", lazy=True)}
    named_codecs = {name for tree in trees for name in codecs_named(tree)}
    # What pyrules calls directly may import more when it is called.
    lazy = {name for module in direct for name in library_imports(module, lazy=True)}
    needed = closure(direct | lazy | named_codecs | set(UNSEEN)) | set(at_boot)
    theirs = {path: STOCK.read(path) for name in needed if (path := library_path(name))}

    # Stored, not deflated: gzip does better on the whole, and the browser unpacks it faster.
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, source in sorted((theirs | ours).items()):
            if name.endswith(".py"):
                archive.writestr(zipfile.ZipInfo(f"{name}c"), bytecode(name, source))
            else:
                archive.writestr(zipfile.ZipInfo(name), source)
    return packed.getvalue()


def library_path(module: str) -> str | None:
    """Where a module's source is, unless it is built into the interpreter or does not exist."""
    if importlib.machinery.FrozenImporter.find_spec(module):
        return None
    stem = module.replace(".", "/")
    return next((p for p in (f"{stem}/__init__.py", f"{stem}.py") if p in STOCK.NameToInfo), None)


def closure(modules: set[str]) -> set[str]:
    """These modules, their packages, and all that importing them imports."""
    found: set[str] = set()
    while modules:
        found |= modules
        packages = {name.rpartition(".")[0] for name in modules}
        imported = {name for module in modules for name in library_imports(module, lazy=False)}
        modules = (packages | imported) - found - {""}
    return found


def library_imports(module: str, lazy: bool) -> list[str]:
    path = library_path(module)
    if path is None:
        return []
    cached = CACHE / f"{module}.{'all' if lazy else 'eager'}.json"
    if not cached.exists():
        package = path.rpartition("/")[0].replace("/", ".")
        cached.write_text(json.dumps(list(imports(ast.parse(STOCK.read(path)), package, lazy))))
    names: list[str] = json.loads(cached.read_text())
    return names


def imports(node: ast.AST, package: str, lazy: bool) -> Iterator[str]:
    """Every name that could be a module imported by this code; if `lazy`, by its functions too."""
    match node:
        case ast.Import(names=names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(module=module, names=names, level=level) if package or not level:
            base = importlib.util.resolve_name("." * level + (module or ""), package)
            yield from (base, *(f"{base}.{alias.name}" for alias in names))
        case ast.If(test=ast.Compare(left=ast.Name(id="__name__"))) | ast.expr():
            return
        case ast.FunctionDef(name=name) if not lazy or name in NEVER_CALLED:
            return
        case _:
            for child in ast.iter_child_nodes(node):
                yield from imports(child, package, lazy)


def codecs_named(tree: ast.AST) -> Iterator[str]:
    """A codec is imported by its name alone, as in `data.decode("utf-8-sig")`."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and len(node.value) < 16:
            try:
                yield "encodings." + codecs.lookup(node.value).name.replace("-", "_")
            except (LookupError, ValueError):
                continue


def bytecode(name: str, source: bytes) -> bytes:
    # Our docstrings can be help texts, and Pyodide's C code reads its own.
    optimize = 0 if name.startswith(("pyrules/", "_pyodide/")) else 2
    cached = CACHE / f"{hashlib.sha256(name.encode() + source).hexdigest()}.pyc"
    if not cached.exists():
        code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
        cached.write_bytes(importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code))
    return cached.read_bytes()
