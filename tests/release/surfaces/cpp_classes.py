"""The public classes, functions and constants of the C++ headers."""

import re
from collections.abc import Iterator

import tree_sitter_cpp
from tree_sitter import Language, Node, Parser
from workspace import ROOT

CLASSES = ("class_specifier", "struct_specifier")
DECLARATIONS = ("declaration", "field_declaration", "function_definition")
CONTAINERS = ("translation_unit", "preproc_ifdef", "declaration_list", "friend_declaration")


def text(node: Node | None, start: Node | None = None, end: Node | None = None) -> str:
    """Its source on one line, from after `start` and up to `end`."""
    if node is None or node.text is None:
        return ""
    first = start.end_byte - node.start_byte if start else 0
    last = end.start_byte - node.start_byte if end else None
    return " ".join(node.text[first:last].decode().split())


def innermost(declarator: Node) -> Node:
    """What is declared, without the `&` and `*` before it."""
    while declarator.type in ("reference_declarator", "pointer_declarator"):
        declarator = declarator.named_children[-1]
    return declarator


def parameter_type(parameter: Node) -> str:
    """Callers cannot see a parameter's name."""
    declarator = parameter.child_by_field_name("declarator")
    name = declarator and innermost(declarator)
    if name and name.type == "identifier":
        return text(parameter, end=name)
    return text(parameter).partition(" = ")[0]


def function(scope: str, whole: Node, declarator: Node) -> Iterator[str]:
    """A line for each optional parameter, so that another can be added."""
    name = text(declarator.child_by_field_name("declarator"))
    listed = declarator.child_by_field_name("parameters")
    parameters = listed.named_children if listed else []
    # A member that is defined outside its class has been seen inside it.
    if re.match(r"\w+::", name) or "= delete" in text(whole) or "detail::" in text(listed):
        return
    optional = [each for each in parameters if each.type == "optional_parameter_declaration"]
    required = ", ".join(parameter_type(each) for each in parameters if each not in optional)
    result = re.sub(r"\b(inline|friend) ", "", text(whole, end=declarator) + " ").strip()
    signature = f"{scope}{name}({required}) {text(declarator, start=listed)}".strip()
    yield f"{signature} -> {result}" if result else signature
    for index, each in enumerate(optional):
        default = text(each.child_by_field_name("default_value"))
        yield f"{signature} optional {index}: {parameter_type(each)} = {default}"


def members(scope: str, body: Node, *, is_public: bool) -> Iterator[str]:
    fields = 0
    for member in body.named_children:
        if member.type == "access_specifier":
            is_public = text(member) == "public"
        elif is_public:
            for fact in describe(scope, member):
                # A field's place counts, since a struct can be initialised by position.
                is_field = fact.startswith(f"{scope}field ")
                yield f"{fact} (number {fields})" if is_field else fact
                fields += is_field


def declaration(scope: str, node: Node) -> Iterator[str]:
    if (inner := node.child_by_field_name("type")) and inner.child_by_field_name("body"):
        yield from describe(scope, inner)
    for declared in map(innermost, node.children_by_field_name("declarator")):
        if declared.type == "function_declarator":
            yield from function(scope, node, declared)
        elif declared.type == "operator_cast":
            yield f"{scope}{text(declared)}"
        else:
            name = text(declared.child_by_field_name("declarator") or declared)
            yield f"{scope}field {name}: {text(node.child_by_field_name('type'))}"


def describe(scope: str, node: Node) -> Iterator[str]:
    name, body = text(node.child_by_field_name("name")), node.child_by_field_name("body")
    if node.type in CONTAINERS or node.type == "template_declaration":
        for child in node.named_children:
            yield from describe(scope, child)
    elif node.type == "namespace_definition" and body and "detail" not in name:
        yield from describe(scope, body)
    elif node.type in CLASSES and body:
        yield f"{scope}{name} is a class"
        for clause in node.named_children:
            if clause.type == "base_class_clause" and "detail::" not in text(clause):
                yield f"{scope}{name} {text(clause)}"
        yield from members(f"{scope}{name}::", body, is_public=node.type == "struct_specifier")
    elif node.type == "enum_specifier" and body:
        # Their values are those of the C header.
        constants = (each.child_by_field_name("name") for each in body.named_children)
        yield from (f"{scope}{name}::{text(constant)}" for constant in constants if constant)
    elif node.type == "alias_declaration":
        yield f"{scope}{name} = {text(node.child_by_field_name('type'))}"
    elif node.type in DECLARATIONS:
        yield from declaration(scope, node)


def facts() -> Iterator[str]:
    parser = Parser(Language(tree_sitter_cpp.language()))
    for path in (ROOT / "bindings-c/include/movetext").glob("*.hpp"):
        # The grammar does not know `{}` as a default.
        source = path.read_bytes().replace(b" = {}", b" = Default()")
        root = parser.parse(source).root_node
        assert not root.has_error, f"{path} cannot be parsed"
        yield from (fact.replace("Default()", "{}") for fact in describe("", root))
