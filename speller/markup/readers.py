"""The table of formats: each one's name, its files' extensions, and the module that reads it."""

from typing import NamedTuple

SOURCE = "source"


class Reader(NamedTuple):
    module: str  # has read(prose, language); "" for plain text
    extensions: str


READERS = {
    "text": Reader("", ".txt .text"),
    "lines": Reader("", ""),
    "query": Reader("", ""),
    # Djot marks code, links and attributes as Markdown's dialects do.
    "markdown": Reader("markdown", ".md .markdown .mdown .mkd .mdx .rmd .qmd .dj"),
    "html": Reader("html", ".html .htm .xhtml"),
    "latex": Reader("latex", ".tex .latex .ltx .rnw"),
    "rst": Reader("rst", ".rst .rest .rst.txt"),  # Sphinx publishes its sources as .rst.txt
    "asciidoc": Reader("asciidoc", ".adoc .asciidoc"),
    "notebook": Reader("notebook", ".ipynb"),
    "org": Reader("org", ".org"),
    "subtitles": Reader("subtitles", ".srt .vtt"),
    "typst": Reader("typst", ".typ"),
    "xml": Reader("xml", ".xml .dbk .docbook .dita"),
    "c": Reader(SOURCE, ".c"),
    "cpp": Reader(SOURCE, ".cpp .cc .cxx .c++ .h .hh .hpp .hxx .cu .cuh .ino"),
    "csharp": Reader(SOURCE, ".cs"),
    "css": Reader(SOURCE, ".css"),
    "elixir": Reader(SOURCE, ".ex .exs"),
    "go": Reader(SOURCE, ".go"),
    "haskell": Reader(SOURCE, ".hs"),
    "java": Reader(SOURCE, ".java"),
    "javascript": Reader(SOURCE, ".js .mjs .cjs .jsx"),
    "julia": Reader(SOURCE, ".jl"),
    "kotlin": Reader(SOURCE, ".kt .kts"),
    "lua": Reader(SOURCE, ".lua"),
    "php": Reader(SOURCE, ".php"),
    "python": Reader(SOURCE, ".py .pyi .pyw"),
    "ruby": Reader(SOURCE, ".rb .rake .gemspec"),
    "rust": Reader(SOURCE, ".rs"),
    "scala": Reader(SOURCE, ".scala .sbt"),
    "shell": Reader(SOURCE, ".sh .bash"),
    "swift": Reader(SOURCE, ".swift"),
    "toml": Reader(SOURCE, ".toml"),
    "tsx": Reader(SOURCE, ".tsx"),
    "typescript": Reader(SOURCE, ".ts .mts .cts"),
    "yaml": Reader(SOURCE, ".yaml .yml"),
    "zig": Reader(SOURCE, ".zig"),
}
