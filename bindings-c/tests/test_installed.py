"""Programs outside the checkout build against an installed copy."""

import os
from pathlib import Path

import pytest
from building import (
    COMPILERS,
    EXAMPLES,
    ROOT,
    assert_does_the_main_job,
    examples_with_cmake,
    loads_the_shared_library,
    run,
    with_pkg_config,
)
from declarations import declared


@pytest.fixture(scope="module")
def examples(prefix, tmp_path_factory):
    return examples_with_cmake(prefix, tmp_path_factory.mktemp("static"))


def test_find_package_links_statically_by_default(examples):
    for program in examples:
        assert not loads_the_shared_library(program)
        assert_does_the_main_job(program)


def test_find_package_links_the_shared_library(prefix, tmp_path):
    for program in examples_with_cmake(prefix, tmp_path, "-DBUILD_SHARED_LIBS=ON"):
        assert loads_the_shared_library(program)
        assert_does_the_main_job(program)


@pytest.mark.parametrize("package", ["movetext", "movetext-static"])
def test_pkg_config(prefix, tmp_path, package):
    program = with_pkg_config(prefix, EXAMPLES / "check.c", tmp_path / "check", package)
    assert loads_the_shared_library(program) == (package == "movetext")
    assert_does_the_main_job(program)


def test_the_shared_library_exports_the_header_and_nothing_else(prefix):
    symbols = run("nm", "--dynamic", "--defined-only", prefix / "lib/libmovetext.so")
    assert {line.split()[-1] for line in symbols.splitlines()} == set(declared())


def test_no_installed_text_names_the_checkout(prefix):
    texts = [*prefix.rglob("*.pc"), *prefix.rglob("*.cmake")]
    assert texts
    assert [path for path in texts if str(ROOT) in path.read_text()] == []


@pytest.mark.parametrize(
    ("header", "suffix", "standard"),
    [
        ("movetext.h", ".c", "c99"),
        ("movetext.h", ".cpp", "c++11"),
        ("movetext.hpp", ".cpp", "c++17"),
        ("movetext.hpp", ".cpp", "c++20"),
    ],
)
def test_a_header_compiles_alone_without_warnings(prefix, tmp_path, header, suffix, standard):
    source = tmp_path / f"alone{suffix}"
    source.write_text(f"#include <{header}>\n" * 2)
    run(*COMPILERS[suffix], f"-std={standard}", "-fsyntax-only", f"-I{prefix}/include", source)


# The macros of X11 and windows.h that read like names in C++.
FOREIGN_MACROS = """Above Absolute Always Below Bool Button1 Complex Convex CurrentTime DELETE ERROR
Expose False FocusIn IN KeyPress None Nonconvex OPTIONAL OUT Opposite Relative Status Success True
Unsorted far index(s,c) interface max(a,b) min(a,b) near pascal small""".split()  # noqa: SIM905


def test_the_cpp_header_compiles_after_other_libraries_macros_and_leaves_them(prefix, tmp_path):
    source = tmp_path / "after.cpp"
    source.write_text(
        "".join(f"#define {macro} 2\n" for macro in FOREIGN_MACROS)
        + "#include <movetext.hpp>\n"
        + "static_assert(Always == 2 && None == 2);\n"
        + "constexpr auto standard = movetext::EnPassantMode::Standard;\n"
        + "#undef Always\n"
        + "static_assert(standard == movetext::EnPassantMode::Always);\n"
    )
    run(*COMPILERS[".cpp"], "-fsyntax-only", f"-I{prefix}/include", source)


@pytest.mark.parametrize(
    ("name", "games", "plies"),
    [
        ("masters", 2100, 189141),
        ("lichess", 438, 28538),
        ("lichess-analysed", 1000, 74721),
        ("engines", 270, 35040),
        ("chess960", 50, 7123),
    ],
)
def test_real_files_have_their_counts(examples, name, games, plies):
    data = os.environ.get("MOVETEXT_DATA")
    if not data:
        leave = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        leave("LEFT OUT: MOVETEXT_DATA is not set")
    for program in examples:
        printed = run(program, Path(data, "bench", f"{name}.pgn"))
        assert printed.splitlines()[-1] == f"{games} games, {plies} plies, 0 errors"
