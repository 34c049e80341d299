"""Right text that only looks wrong: pieces of words, quoted mistakes, and code in markup."""

from pathlib import Path

import pytest

FAULTS = Path(__file__).parent / "fixtures" / "faults"


@pytest.mark.parametrize(
    "text",
    [
        'He wrote "it was neccessary [sic] to leave".',
        'He wrote "it was neccessary to go" (sic) on the card.',
        "They were dissapointed by it [sic!] then.",
        "I know ’twas late, and ’tis dark.",
        "'Twould be a shame, 'cause the 'orse is 'ungry.",
        "'We 'ave lost 'is 'andkerchief,' she said.",
        "I was jus' goin' wi' the res' of them.",
        "I s'pose ev'ry man b'lieves it prob'ly.",
        "The doctor'd come, and the farmer'll pay.",
        "It couldn&#39;t be, and it hasn&#x27;t been.",
        "VALUES ('She hasn''t gone')",
        'It doesn"t work, it wasn?t there and it didn t start.',
        "“It is ridicul—” “But the governm--” he said.",
        "A very comforta... More",
        "“…ssible to say,” it ended.",
        "# It was a disappoint-\n# ment to all.",
        "// a success-\r\n// ful day",
        "The govern- ment fell.",
        "It is our raison d’être.",
        "See src/utlis, docs/instalation and origin/mian.",
    ],
)
def test_right_text_is_kept(speller, text):
    assert speller.correct(text) == text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("It wasnt' there.", "It wasn't there."),
        ("He said 'I dont' and left.", "He said 'I don't' and left."),
        ("We haven;t seen it, and they;re late.", "We haven't seen it, and they're late."),
        ("Check the input/ouput of it.", "Check the input/output of it."),
        ("Go to teh café.", "Go to the café."),
        ("Tell your teahcer/parent.", "Tell your teacher/parent."),
        ("I cannot beleive... that", "I cannot believe... that"),
        ("It is 'definately wrong' he said.", "It is 'definitely wrong' he said."),
        ("A mistkae, and then teh [sic] word.", "A mistake, and then teh [sic] word."),
    ],
)
def test_a_typo_beside_such_marks_is_fixed(speller, typed, meant):
    assert speller.correct(typed) == meant


@pytest.mark.parametrize(
    ("format", "text"),
    [
        ("markdown", "It was \\[w\\]ithout doubt, and neccessary [_sic_] too."),
        ("markdown", "It was neccessary \\[sic\\] and wierd [<i>sic</i>]."),
        ("markdown", "![W](w.png)hatever he said."),
        ("markdown", "::::{note}\n:::{code-block} c\nretrun reslut\n\nretrun it\n:::\n::::"),
        ("markdown", ":::{figure} a.png\n:name: my-libary\n:::"),
        ("markdown", "::: {.warnign}\nFine.\n:::"),
        ("markdown", 'export default function A() {\n  a("}")\n\n  we recieve it\n}'),
        ("markdown", "# We recieve\n\n# We receive\n\n[a](#we-receive)"),
        ("markdown", "# We recieve <b>it</b>\n\n[[#We recieve it]]"),
        ("html", "<p>An agree-<br>ment, and <img src=t.png>hroughout it.</p>"),
        ("html", "@if (we; recieve) { <p>Yes</p> } @else if (we recieve) { No }"),
        ("html", "@{\n  var a = recieve;\n}\n@foreach (var a in recieve) {\n  we = recieve ;\n}"),
        ("latex", "It was neccessary [\\emph{sic}] then."),
    ],
)
def test_markup_is_kept_and_what_follows_is_read(speller, format, text):
    assert speller.correct(f"{text}\n\nA small mistkae.", format) == f"{text}\n\nA small mistake."


@pytest.mark.parametrize("path", [*FAULTS.glob("*.md*"), *FAULTS.glob("*.html")], ids=str)
def test_reported_files_are_kept(speller, path):
    text = path.read_text("utf-8")
    assert speller.correct(text, "html" if path.suffix == ".html" else "markdown") == text


@pytest.mark.parametrize("start", ["<!-- a --!>", "<p>5 <% of it</p>", '<a href="a?b=<?c">a</a>'])
def test_odd_html_hides_nothing(speller, start):
    assert speller.correct(f"{start}<p>A mistkae.</p>", "html") == f"{start}<p>A mistake.</p>"


@pytest.mark.parametrize(
    ("format", "head"),
    [
        ("markdown", "---\nlang: {}\n---\n"),
        ("markdown", '+++\nlanguage = "{}-CA"\n+++\n'),
        ("markdown", "Title: A\nLang: {}\n\n"),
        ("rst", ":lang: {}\n\n"),
        ("latex", "\\usepackage[german,{}]{{babel}}\n"),
        ("latex", "\\setmainlanguage{{{}}}\n"),
    ],
)
def test_a_declared_language(speller, format, head):
    english, french = ("english", "french") if format == "latex" else ("en", "fr")
    assert speller.check(head.format(english) + "A small exemple.", format)
    assert not speller.check(head.format(french) + "A small exemple.", format)


def test_a_programming_language_is_not_the_language(speller):
    assert speller.check("---\nlanguage: go\n---\nA small exemple.", "markdown")
