"""Sentences where a word that looks like a typo is meant: a surname, or one quoted or stressed."""

import random
from collections.abc import Iterator

from english.dictionary import dictionary
from english.messy_text import Sample, Typist
from english.misspellings import keyboard_slip
from english.sources import frequencies

EACH = 1500
# Model-written. {0} is the odd word and {1} its near neighbour.
SPOKEN_OF = [
    'The form "{0}" is a common slip for "{1}".',
    "Do not write “{0}” when you mean “{1}”.",
    'Changed "{0}" to "{1}" in the footer.',
    'Use "{1}" rather than "{0}" here.',
    "Corrected '{0}' to '{1}'.",
    "{0} -> {1}",
    "Fix the spelling of {0} ({1}) in the help text.",
    'The right spelling is "{1}", never "{0}".',
    "Replace {0} with {1} throughout.",
]
FOREIGN = [
    'Their word for it is "{0}".',
    "It comes from “{0}”, which means much the same.",
    'Over there they say "{0}" instead.',
    'The term "{0}" is used in the original.',
]
# Quotation marks alone do not show that a spelling is meant, so in these it is a typo.
QUOTED = [
    'Click "{0}" to go on.',
    "The so-called “{0}” is no use.",
    'It said "{0}" on the label.',
    "Open the “{0}” page and wait.",
    'Their "{0}" was poor.',
    'bad "{0}" again',
    "See the '{0}' section.",
]
# Nor does a capital, in what a program's screen shows.
LABELS = [
    'Click "{0}" to go on.',
    "Press the “{0}” button.",
    'Choose "{0}" from the list, and then save.',
    "Open the {0} tab.",
    "You will find it under {0} in the main menu.",
    "The '{0}' column is empty.",
]
SURNAMES = [
    "We wrote to {title} {0} last week.",
    "{title} {0} did not agree.",
    "It was signed by {title} {0}.",
    "This follows {0} et al. (2011) closely.",
    "As {0} et al. have shown, it is rare.",
]
# {0} is a full name, of which one half is spelled like a slip for a commoner word or name.
PEOPLE = [
    "{0} has asked for another copy.",
    "I spoke to {0} about it this morning.",
    "Thanks to {0} for the report.",
    "Fix a crash on start-up (patch by {0}).",
    "Please send the forms to {0} and to me.",
    "We were looked after by {0}, who was very kind.",
    "Best wishes,\n{0}",
    "In 1961 {0} wrote a book on the subject.",
    "{0}: tidy the build.",
]
# By itself, a slip in a well-known name is a typo.
WELL_KNOWN = [
    "We moved to {0} last year.",
    "It is all on {0} these days.",
    "I asked {0} about it.",
    "This works with {0} too.",
    "The news from {0} is good.",
]
# A word said twice for emphasis. {0} is an adjective and {1} an adverb of degree.
EMPHATIC = [
    "It was a {0} {0} day for all of us.",
    "They walked into the {0} {0} wood.",
    "This is a {1} {1} {0} way to do it.",
    "That took a {0} {0} time.",
    "We are {1} {1} sorry about the {0} wait.",
    "He has {2} {2} friends in town.",
    "There are {2} {2} ways to get this wrong.",
    "It is {3} {3} better than before.",
]
ADJECTIVES = (
    "big long dark deep old sad bad good happy little tiny cold hot slow sweet strange lovely"
    " great huge dirty busy wild hard simple terrible"
).split()
TITLES = ["Mr.", "Mrs.", "Ms.", "Dr.", "Mr", "Miss", "Prof.", "Professor", "Captain"]
LANGUAGES = ["fr", "es", "it", "de", "pt"]


def mentions(typist: Typist) -> Iterator[Sample]:
    rng = random.Random(0)
    common = [
        word
        for word, share in frequencies().items()
        if share > 5e-6 and word in typist.misspellings
    ]
    short = [word for word in common if 2 < len(word) < 7]
    long = [word for word in common if len(word) > 5]
    foreign = [
        word
        for language in LANGUAGES
        for word, share in frequencies(language).items()
        if share > 5e-6
        and len(word) > 5
        and word.isascii()
        and share > 30 * frequencies().get(word, 0)
    ]
    names = [name for name in dictionary().names if frequencies().get(name, 0) > 2e-6]
    famous = [name for name in names if len(name) > 5 and name not in dictionary().words]
    for _ in range(EACH):
        for frame in rng.sample(PEOPLE, 3):
            odd = typist.misspell(rng.choice(rng.choice([short, names])), 0)
            full = " ".join(rng.sample([rng.choice(names), odd], 2))
            yield Sample(frame.format(full.title()), {}, False, True)
        for frame in rng.sample(WELL_KNOWN, 2):
            meant = rng.choice(famous)
            if (typed := keyboard_slip(meant, rng)) not in frequencies():
                yield Sample(frame.format(typed.title()), {frame.index("{"): meant}, False)
        meant = rng.choice(common)
        yield Sample(
            rng.choice(SPOKEN_OF).format(typist.misspell(meant, 0), meant), {}, False, True
        )
        for frame in FOREIGN:
            yield Sample(frame.format(rng.choice(foreign)), {}, False, True)
        for frame in rng.sample(QUOTED, 2):
            meant = rng.choice(common)
            if (typed := typist.misspell(meant, 0)) not in dictionary().words:
                yield Sample(frame.format(typed), {frame.index("{"): meant}, False)
        for frame in rng.sample(LABELS, 3):
            meant = rng.choice(long)
            if (typed := typist.misspell(meant, 0)) not in dictionary().words:
                yield Sample(frame.format(typed.title()), {frame.index("{"): meant}, False)
        name = typist.misspell(rng.choices(short, [frequencies()[w] ** 0.5 for w in short])[0], 0)
        yield Sample(
            rng.choice(SURNAMES).format(name.title(), title=rng.choice(TITLES)), {}, False, True
        )
        fillers = ADJECTIVES, ["very", "really", "so"], ["many"], ["much", "far", "way"]
        yield Sample(rng.choice(EMPHATIC).format(*map(rng.choice, fillers)), {}, False, True)
