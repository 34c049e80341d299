"""All of a document that is not prose, as parsers that speller does not use see it."""

import re
import subprocess
from collections.abc import Callable, Iterator
from typing import Any
from xml.etree import ElementTree

import html5lib
import yaml
from docutils import frontend, nodes, utils
from docutils.parsers import rst
from docutils.parsers.rst import directives, roles
from markdown_it import MarkdownIt
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin
from pylatexenc import latexwalker, macrospec

from documents.tokens import tokens
from speller.markup import SOURCE_CODE

CODE_ELEMENTS = set("code pre kbd samp var tt script style textarea math svg".split())
CODE_NODES = set(
    """literal literal_block doctest_block math math_block raw comment title_reference label
    substitution_reference citation_reference footnote_reference field_name option_string""".split()
)
SUMMARIES = "title subtitle description summary excerpt abstract".split()
MYST_NOTE = re.compile(r"\{(?:note|warning|tip|important|admonition|seealso|figure|version\w+)\}")
SPHINX_NOTES = "deprecated seealso todo versionadded versionchanged versionremoved".split()
SPHINX_OBJECTS = re.compile(
    r"auto\w+|\w+:[\w:]+|(class|static)?method|attribute|class|cmdoption|confval|data|decorator"
    r"|describe|envvar|exception|function|glossary|hlist|module|object|only|option|property|tabs?"
    r"|change(log)?"
)
KEYED_MACROS = """cite citep citet citealp citeauthor ref eqref pageref autoref label url texttt
    index input include includegraphics usepackage bibliography code pkg proglang href""".split()
CODE_ENVIRONMENTS = re.compile(
    r"(equation|align(at)?|eqnarray|gather|multline|displaymath|array|tikzpicture)\*?"
)
LISTINGS = re.compile(
    r"^<<.*?>>=.*?^@|\\begin\{(\w*[vV]erbatim\*?|lstlisting|minted|S(?:in|out)put|shell|tikzpicture"
    r")\}.*?\\end\{\1\}"
    r"|\\verb\*?([^\w\s])[^\n]*?\2|\\(?:url|Sexpr)\{[^{}]*\}",  # these mislead pylatexenc
    re.S | re.M,
)


def html(text: str) -> Iterator[object]:
    stack = [(html5lib.parse(text, namespaceHTMLElements=False), False)]
    while stack:
        element, in_code = stack.pop()
        name = element.tag.rpartition("}")[2] if isinstance(element.tag, str) else "comment"
        in_code = in_code or name in CODE_ELEMENTS or name == "comment"
        yield name, {k: k == "alt" or v for k, v in element.attrib.items()}, len(element)
        if in_code:
            yield element.text, [child.tail for child in element]
        stack += [(child, in_code) for child in element]


def markdown(text: str) -> Iterator[object]:
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    parser.use(front_matter_plugin).use(footnote_plugin).use(admon_plugin)
    parser.use(dollarmath_plugin, allow_space=False, allow_digits=False)
    found: dict[str, Any] = {}
    tokens = parser.parse(text, found)
    yield {
        label: (link["href"], link["title"]) for label, link in found.get("references", {}).items()
    }
    for block in tokens:
        for token in [block, *(block.children or [])]:
            if token.type == "image":  # its description is prose
                token.children = []
            elif token.type == "front_matter":
                yield _front_matter(token.content)
            elif token.type == "fence" and (note := MYST_NOTE.match(token.info)):
                yield from markdown(token.content)
                token.info, token.content = note[0], ""
            elif "math" in token.type:
                yield token.content
    yield from html(parser.renderer.render(tokens, parser.options, found))


def _front_matter(text: str) -> object:
    try:
        return {key: key in SUMMARIES or value for key, value in yaml.safe_load(text).items()}
    except yaml.YAMLError, AttributeError, ValueError:
        return text


def asciidoc(text: str) -> Iterator[object]:
    """Needs Asciidoctor. It makes a heading's id from its wording, so those are turned off."""
    command = ["asciidoctor", "--quiet", "--embedded", "--safe-mode=secure", "-a", "sectids!", "-"]
    done = subprocess.run(command, input=text.encode(), capture_output=True, check=True)
    return html(done.stdout.decode())


def xml(text: str) -> Iterator[object]:
    for element in ElementTree.fromstring(text).iter():
        yield element.tag, element.attrib, element.tag in CODE_ELEMENTS and list(element.itertext())


def plain(text: str) -> Iterator[object]:
    """Its lines, and its code spans and addresses."""
    yield text.count("\n"), re.findall(r"`[^`\s]+`|\w+://\S+", text)


class _Sphinx(rst.Directive):  # type: ignore[misc]
    """Stands in for the directives that docutils lacks."""

    has_content = True

    def run(self) -> list[Any]:
        lines, node = self.content, nodes.container()
        if self.name not in SPHINX_NOTES:
            head = re.split(r"\n\s*\n", self.block_text)[0]
            if not SPHINX_OBJECTS.fullmatch(self.name):
                return [nodes.literal_block("", self.block_text)]
            node += nodes.literal_block("", head)
            lines = lines[max(self.lineno - 1 + len(head.splitlines()) - self.content_offset, 0) :]
        self.state.nested_parse(lines, self.content_offset, node)
        return [node]


def _role(name: str, raw: str, text: str, *_: Any) -> tuple[list[Any], list[Any]]:
    return [nodes.literal("", name + re.sub(r"(?s)^.+?(?=<.*>$)", "", text))], []


def restructured(text: str) -> Iterator[object]:
    own = directives.directive

    def directive(name: str, *rest: Any) -> tuple[Any, list[Any]]:
        return (name != "class" and own(name, *rest)[0]) or _Sphinx, []

    own_role, roles.role, directives.directive = roles.role, lambda *_: (_role, []), directive
    settings = frontend.get_default_settings(rst.Parser)
    settings.report_level = settings.halt_level = 5
    settings.file_insertion_enabled, settings.syntax_highlight = False, "none"
    document = utils.new_document("", settings)
    try:
        rst.Parser().parse(text, document)
    finally:
        roles.role, directives.directive = own_role, own
    stack = list(document.children)
    while stack:
        node = stack.pop()
        if isinstance(node, nodes.Element) and node.tagname != "system_message":
            yield node.tagname, node.get("refuri"), node.get("refname"), node.get("uri")
            if node.tagname in CODE_NODES:
                yield node.astext()
            stack += node.children


def latex(text: str) -> Iterator[object]:
    yield [listing[0] for listing in LISTINGS.finditer(text)]
    context = latexwalker.get_default_latex_context_db()
    keyed = [macrospec.MacroSpec(name, "*[[{") for name in KEYED_MACROS]
    context.add_context_category("keyed", macros=keyed, prepend=True)
    walker = latexwalker.LatexWalker(LISTINGS.sub("", text), context, tolerant_parsing=True)
    stack = list(walker.get_latex_nodes()[0])
    while stack:
        node = stack.pop()
        if node is None or isinstance(node, latexwalker.LatexCharsNode):
            continue
        name = getattr(node, "macroname", "") or getattr(node, "environmentname", "")
        yield type(node).__name__, name
        if (
            isinstance(node, latexwalker.LatexMathNode | latexwalker.LatexCommentNode)
            or name in ("verb", "newcommand", "renewcommand", *KEYED_MACROS)
            or CODE_ENVIRONMENTS.fullmatch(name)
        ):
            yield node.latex_verbatim()
        else:
            stack += getattr(getattr(node, "nodeargd", None), "argnlist", None) or []
            stack += getattr(node, "nodelist", None) or []


SKELETONS: dict[str, Callable[[str], Iterator[object]]] = {
    "markdown": markdown,
    "html": html,
    "rst": restructured,
    "latex": latex,
    "asciidoc": asciidoc,
    "xml": xml,
    "text": plain,
}


def skeleton(text: str, format: str) -> list[object]:
    return list(tokens(text, format) if format in SOURCE_CODE else SKELETONS[format](text))
