#!/usr/bin/env python3
"""Checks the shape of the C source: includes, layers, circles and names.

usage: check.py [SOURCE_FOLDER]

docs/architecture.md gives the rules in words. The source is read with regular expressions, which
is enough because clang-format lays it all out alike.
"""
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

# Each layer, and those directly below it. PUZZLE stands for any folder that is not named here.
BELOW: dict[str, list[str]] = {
    "core/base": [],
    "core/diagnosis": ["core/base"],
    "core/PUZZLE": ["core/diagnosis"],
    "core/document": ["core/PUZZLE"],
    "picture": ["core/document"],
    "draw": ["core/document"],
    "draw/PUZZLE": ["draw"],
    "cli": ["picture", "draw/PUZZLE"],
    "phone": ["draw/PUZZLE"],
    "ui/widgets": ["picture", "draw/PUZZLE"],
    "ui/shell": ["ui/widgets", "phone"],
    "ui/PUZZLE": ["ui/shell"],
    ".": ["ui/PUZZLE"],
}
PUZZLE_USES = {("arcade", "intcode")}

# The subfolders of each tree, in order. One includes only those before it, and the files that lie
# directly in the tree come last.
SUBFOLDERS: dict[str, str] = {
    "core/crucible": "rules solver document text saved diagnosis page",
    "core/intcode": "machine assembly diagnosis",
    "core/arcade": "rules document saved solver timeline diagnosis page",
    "core/water": "rules solver planner document generate saved text screenshot correction later"
                  " analysis wording page",
    "cli": "common crucible intcode arcade water test",
    "ui/shell": "page storage navigation input phone dialogs",
    "ui/water": "common board picture editor panels dialogs",
}

GTK = ("gtk/", "gdk/", "gsk/", "graphene", "adwaita")
GRAPHICS = ("cairo", "pango", "gdk-pixbuf/")
BARRED_LIBRARIES = {"core": GTK + GRAPHICS, "picture": GTK, "draw": GTK, "phone": GTK, "cli": GTK}

# Folders whose names start otherwise than with "solvent" or their puzzle.
FOLDER_PREFIXES = {"cli": "cli", "draw": "draw", "core/water/screenshot": "shot"}

COMMENT_OR_LITERAL = r"""(?s:/\*.*?\*/)|//.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""


@dataclass
class File:
    path: PurePosixPath  # from the include root
    text: str

    @property
    def module(self) -> str:
        return str(self.path.with_suffix(""))

    def includes(self, opener: str) -> list[str]:
        return re.findall(rf'^# *include {opener}([^">]+)', self.text, re.M)


def tree_of(path: PurePosixPath) -> PurePosixPath:
    return PurePosixPath(*path.parent.parts[:1 if path.parts[0] in SUBFOLDERS else 2])


def rank_of(path: PurePosixPath) -> int | None:
    """The place of a file's folder in its tree's order, or None where that does not list it."""
    order = [*SUBFOLDERS.get(str(tree_of(path)), "").split(), "."]
    folder = str(path.parent.relative_to(tree_of(path)))
    return order.index(folder) if folder in order else None


def layer_of(path: PurePosixPath) -> str:
    folder = tree_of(path)
    return str(folder if str(folder) in BELOW else folder.parent / "PUZZLE")


def puzzle_of(path: PurePosixPath) -> str | None:
    return path.parts[1] if layer_of(path).endswith("/PUZZLE") else None


def may_use(layer: str, other: str) -> bool:
    return layer == other or any(may_use(lower, other) for lower in BELOW.get(layer, []))


def prefix_of(path: PurePosixPath) -> str:
    puzzle = puzzle_of(path)
    if special := FOLDER_PREFIXES.get(str(path.parent), FOLDER_PREFIXES.get(str(tree_of(path)))):
        start = special
    elif puzzle is None:
        start = "solvent"
    else:
        start = f"draw_{puzzle}" if path.parts[0] == "draw" else puzzle
    return f"{start}_{path.stem}".replace("-", "_")


def top_level(file: File) -> list[str]:
    """Each declaration outside all braces, with "{}" for a body."""
    code = re.sub(COMMENT_OR_LITERAL, " ", file.text)
    code = re.sub(r"^#(.*\\\n)*.*", "", code, flags=re.M)
    code = re.sub(r"__attribute__ \(\((?:[^()]|\([^()]*\))*\)\)", "", code)
    code = re.sub(r"^[A-Z_]+ \((?:[^()]|\([^()]*\))*\)", "", code, flags=re.M)
    kept, depth = [], 0
    for piece in re.split(r"([{}])", code):
        depth -= piece == "}"
        if depth == 0:
            kept.append(piece)
        depth += piece == "{"
    return [part.strip() for part in re.split(r";|(?<=\{\})\n", "".join(kept))]


def exports(file: File) -> Iterator[str]:
    """The functions and data that a header offers, or that a C file lets others link to."""
    header = file.path.suffix == ".h"
    for part in top_level(file):
        function = re.match(r"[\w\s*]+?\b(\w+) \((?!\*)", part)
        defined = part.endswith("{}")
        if part.startswith("typedef"):
            continue
        if function is None:
            data = r"extern .*?(\w+)(\[.*)?$" if header else r"(?!static)[\w\s*]+?(\w+)(\[.*)? ="
            if found := re.match(data, part):
                yield found[1]
        elif header:
            if not defined or part.startswith("static inline"):
                yield function[1]
        elif defined and not re.match(r"static|[A-Z_]+ \w", part):
            yield function[1]


def check_includes(file: File, known: set[str]) -> Iterator[str]:
    for name in file.includes('"'):
        if name not in known:
            yield f'root: "{name}" is no header\'s path from the include root'
            continue
        other = PurePosixPath(name)
        puzzles = puzzle_of(file.path), puzzle_of(other)
        if not may_use(layer_of(file.path), layer_of(other)):
            yield f'layer: "{name}" is not below {layer_of(file.path)}'
        elif None not in puzzles and puzzles[0] != puzzles[1] and puzzles not in PUZZLE_USES:
            yield f'puzzle: "{name}" belongs to another puzzle'
        elif tree_of(file.path) == tree_of(other):
            own, used = rank_of(file.path), rank_of(other)
            if own is not None and used is not None and used > own:
                yield f'order: "{name}" comes after {file.path.parent}'
    for name in file.includes("<"):
        if name in known:
            yield f"root: <{name}> is the project's own, so it goes in quotes"
        if name.startswith(BARRED_LIBRARIES.get(file.path.parts[0], ())):
            yield f"toolkit: {file.path.parts[0]} may not use <{name}>"


def check_names(header: File) -> Iterator[str]:
    prefix = prefix_of(header.path)
    types = re.findall(r"^G_DECLARE_\w+ \(\s*(\w+),\s*(\w+)", header.text, re.M)
    for name in [*exports(header), *(functions for _, functions in types)]:
        if name != prefix and not name.startswith(prefix + "_"):
            yield f"name: {name} should start with {prefix}"
    for type_name, functions in types:
        if type_name != functions.title().replace("_", ""):
            yield f"name: {type_name} does not match its functions' prefix, {functions}"


def check_own_header(source: File, header: File | None) -> Iterator[str]:
    declared = {"main", *(exports(header) if header else [])}
    for name in exports(source):
        if name not in declared:
            yield f"header: {name} is neither static nor declared in {source.module}.h"


def check_prefixes(headers: list[File]) -> Iterator[str]:
    owners: dict[str, PurePosixPath] = {}
    for header in headers:
        owner = owners.setdefault(prefix_of(header.path), header.path)
        if owner != header.path:
            yield f"{header.path}: name: {owner} has the prefix {prefix_of(owner)} too"


def check_circles(files: list[File]) -> Iterator[str]:
    uses: dict[str, set[str]] = {}
    for file in files:
        others = {name.removesuffix(".h") for name in file.includes('"')} - {file.module}
        uses.setdefault(file.module, set()).update(others)
    done: set[str] = set()

    def walk(module: str, trail: list[str]) -> Iterator[str]:
        if module in trail:
            yield f"{module}: circle: {' -> '.join([*trail[trail.index(module):], module])}"
        elif module not in done:
            for other in sorted(uses.get(module, ())):
                yield from walk(other, [*trail, module])
            done.add(module)

    for module in uses:
        yield from walk(module, [])


def check(texts: dict[str, str]) -> list[str]:
    """A line for each complaint, given the text of each file by its path from the include root."""
    files = [File(PurePosixPath(path), text) for path, text in sorted(texts.items())]
    headers = {str(file.path): file for file in files if file.path.suffix == ".h"}
    complaints = []
    for file in files:
        found = list(check_includes(file, set(headers)))
        if layer_of(file.path) not in BELOW:
            found.append("layer: this folder is in no layer")
        elif rank_of(file.path) is None:
            found.append("order: this folder is not in its tree's order")
        if file.path.suffix == ".h":
            found += check_names(file)
        else:
            found += check_own_header(file, headers.get(file.module + ".h"))
        complaints += [f"{file.path}: {complaint}" for complaint in found]
    return [*complaints, *check_prefixes(list(headers.values())), *check_circles(files)]


def main() -> int:
    root = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parents[2] / "src"
    texts = {str(p.relative_to(root)): p.read_text("utf-8") for p in root.rglob("*.[ch]")}
    complaints = check(texts) if texts else [f"{root}: no C files here"]
    for complaint in complaints:
        print(complaint)
    return 1 if complaints else 0


if __name__ == "__main__":
    sys.exit(main())
