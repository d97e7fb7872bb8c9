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
import zipfile
from collections.abc import Iterator
from pathlib import Path

PROJECT = Path("/project")
CACHE = Path("/cache")
# Held in memory, because an open file would not survive the snapshot that later builds start from.
STOCK = zipfile.ZipFile(io.BytesIO(next(Path("/lib").glob("python*.zip")).read_bytes()))
# Imported by name from Python's and Pyodide's C and JavaScript, where no scan can see it.
UNSEEN = {
    *("_pylong", "inspect", "traceback", "sitecustomize", "asyncio"),
    *(f"encodings.{name}" for name in ("ascii", "latin_1", "unicode_escape", "utf_8")),
    # Given bytes, `json.loads` chooses among these.
    "encodings.utf_8_sig",
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
    *(f"_pyodide.{name}" for name in ("_core_docs", "_future_helper", "docstring", "jsbind")),
    *(f"pyodide.{name}" for name in ("_package_loader", "code", "ffi")),
}
# Imported only in fallbacks that Pyodide never takes.
UNREACHED = {"logging", "importlib._bootstrap", "importlib._bootstrap_external"}
# Pyodide's event loop and installer, with all that they import, are two fifths of its start.
STAND_INS = {
    "asyncio/__init__.py": "asyncio.py",
    "pyodide/webloop.py": "webloop.py",
    "pyodide/_package_loader.py": "package_loader.py",
    "sitecustomize.py": "sitecustomize.py",
}
# The library's modules carry their own demonstrations and command lines.
NEVER_CALLED = ("main", "_main", "_test", "_test_generator", "_parse_args")
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


def pack(files: list[str]) -> bytes:
    """`files` are the package's own, relative to the project."""
    ours = {name: (PROJECT / name).read_bytes() for name in files}
    trees = [ast.parse(source, name) for name, source in ours.items() if name.endswith(".py")]
    direct = {name for tree in trees for name in imports(tree, "", lazy=True)}
    named_codecs = {name for tree in trees for name in codecs_named(tree)}
    # What pyrules calls directly may import more when it is called.
    lazy = {name for module in direct for name in library_imports(module, lazy=True)}
    needed = closure(direct | named_codecs | UNSEEN | (lazy - UNREACHED))
    theirs = {path: library_source(path) for name in needed if (path := library_path(name))}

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
    paths = (f"{stem}/__init__.py", f"{stem}.py")
    return next((path for path in paths if path in STOCK.NameToInfo or path in STAND_INS), None)


def library_source(path: str) -> bytes:
    if path in STAND_INS:
        return (PROJECT / "scripts/site/stand_ins" / STAND_INS[path]).read_bytes()
    return STOCK.read(path)


def closure(modules: set[str]) -> set[str]:
    """These modules, their packages, and all that importing them imports."""
    found: set[str] = set()
    while modules:
        found |= modules
        packages = {name.rpartition(".")[0] for name in modules}
        imported = {name for module in modules for name in library_imports(module, lazy=False)}
        modules = (packages | imported) - found - UNREACHED - {""}
    return found


def library_imports(module: str, lazy: bool) -> list[str]:
    path = library_path(module)
    if path is None:
        return []
    cached = CACHE / f"{module}.{'all' if lazy else 'eager'}.json"
    if not cached.exists():
        package = path.rpartition("/")[0].replace("/", ".")
        cached.write_text(json.dumps(list(imports(ast.parse(library_source(path)), package, lazy))))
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


def without_signature_types(tree: ast.Module) -> ast.Module:
    """Python compiles each function's annotations into a second function, which nothing calls."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return tree


def bytecode(name: str, source: bytes) -> bytes:
    # Our docstrings can be help texts, and Pyodide's C code reads its own.
    optimize = 0 if name.startswith(("pyrules/", "_pyodide/")) else 2
    cached = CACHE / f"{hashlib.sha256(name.encode() + source).hexdigest()}.pyc"
    if not cached.exists():
        tree = ast.parse(source, name)
        if name.startswith("pyrules/"):
            tree = without_signature_types(tree)
        code = compile(tree, name, "exec", dont_inherit=True, optimize=optimize)
        cached.write_bytes(importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code))
    return cached.read_bytes()
