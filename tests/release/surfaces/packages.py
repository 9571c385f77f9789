"""The packages' entry points, programs and extras, and the viewer's flags and routes."""

import json
import re
from collections.abc import Iterator

import tomllib
from workspace import ROOT


def conditions(path: str, target: object) -> Iterator[str]:
    if isinstance(target, dict):
        for condition, inner in target.items():
            yield from conditions(f"{path} {condition}", inner)
    else:
        yield path


def entry_points() -> Iterator[str]:
    npm = json.loads((ROOT / "package.json").read_bytes())
    yield from conditions("npm exports", npm["exports"])
    yield from (f"npm program {name}" for name in npm["bin"])
    python = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    yield from (f"python program {name}" for name in python.get("scripts", ()))
    yield from (f"python extra {name}" for name in python["optional-dependencies"])


def viewer() -> Iterator[str]:
    def found(pattern: str, name: str) -> list[str]:
        source = (ROOT / "bindings-node/viewer" / name).read_text(encoding="utf-8")
        matches = re.findall(pattern, source, re.MULTILINE | re.DOTALL)
        assert matches, f"{name} has nothing like {pattern}"
        return matches

    yield from (f"flag {flag}" for flag in found(r"^  ((?:-\w, )?--\w+)", "cli.ts"))
    yield from found(r'\["((?:GET|POST) /[^"]*)"', "server.ts")
    yield from (f"query {name}" for name in found(r'query\.get\("(\w+)"\)', "server.ts"))
    [handlers] = found(r"^const HANDLERS.*? = \{(.*?)\}", "handlers/index.ts")
    yield from (
        f"POST /api/call/{name}" for name in re.findall(r"^  (\w+)", handlers, re.MULTILINE)
    )
