"""Fails unless each package has the version in its name and holds the licences and notices,
and no addon or command needs the C runtime's DLL, which a new Windows does not have.

contents.py PACKAGE...
"""

import sys
import tarfile
import zipfile
from pathlib import Path

from workspace import members

REQUIRED = ["LICENSE-APACHE", "LICENSE-MIT", "THIRD-PARTY-NOTICES.txt"]


def files(package: Path) -> dict[str, bytes]:
    if zipfile.is_zipfile(package):
        with zipfile.ZipFile(package) as wheel:
            return {Path(name).name: wheel.read(name) for name in wheel.namelist()}
    with tarfile.open(package) as archive:
        opened = ((member.name, archive.extractfile(member)) for member in archive)
        return {Path(name).name: file.read() for name, file in opened if file}


def is_complete(package: Path) -> bool:
    held, version = files(package), members()["movetext"]["version"]
    missing = [name for name in REQUIRED if name not in held]
    missing += [
        f"the C runtime in {name}"
        for name, data in held.items()
        if name.endswith((".node", ".exe")) and b"vcruntime140.dll" in data.lower()
    ]
    if f"-{version}" not in package.name:
        missing.append(f"the version {version} in its name")
    print(f"{package}: {'lacks ' + ', '.join(missing) if missing else 'complete'}")
    return not missing


def main(packages: list[str]) -> None:
    if not packages:
        sys.exit(__doc__)
    results = [is_complete(Path(package)) for package in packages]
    print(f"{results.count(True)} passed, {results.count(False)} failed")
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main(sys.argv[1:])
