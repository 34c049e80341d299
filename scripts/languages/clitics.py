"""Verbs with pronouns on their ends, as Spanish writes them. A dictionary lists only a few."""

import re

import wordfreq

from speller.text.queries import glued

COMMON = 1.5e-7  # the share of text that a verb's form must be, since each takes two dozen
NO_COMMAND = ("aba", "ía", "ara", "iera", "ase", "iese")
ACCENTED = dict(zip("aeiou", "áéíóú", strict=True))
STRESSED = "([aeo](?=[iu]?[^aeiou]|[iu]?[aeo])|[iu](?=[^aeiou]))"
LAST_BUT_ONE = re.compile(rf"{STRESSED}(?=[iu]?[^aeiou]*[iu]?[aeo]n?$)")
LAST = re.compile("([aei])(?=r$)")


def with_clitics(forms: set[str], clitics: list[str], code: str) -> set[str]:
    stems = _shown_by_dictionary(forms, clitics)
    found = set()
    for word, share in wordfreq.get_frequency_dict(code, "large").items() if clitics else ():
        if share < COMMON or word not in forms:
            continue
        if word.endswith("r") and {word[:-2] + "ando", word[:-2] + "iendo"} & forms:
            for clitic in clitics:  # one pronoun leaves the stress where it needs no accent
                found.add((word if len(clitic) < 4 else _accented(LAST, word)) + clitic)
        elif word.endswith(("ando", "iendo")) or _is_a_command(word, forms):
            stems.add(_accented(LAST_BUT_ONE, word))
    return found | {stem + clitic for stem in stems for clitic in clitics}


def _shown_by_dictionary(forms: set[str], clitics: list[str]) -> set[str]:
    """One such as "cómprate" shows where the others go."""
    stems = {
        form.removesuffix(clitic)
        for clitic in clitics
        for form in forms
        if form.endswith(clitic) and form.islower()
    }
    stressed = (stem for stem in stems if len(stem) > 3 and stem not in forms)
    return {stem for stem in stressed if stem[-1] in "aeor" and glued(stem) in forms}


def _is_a_command(word: str, forms: set[str]) -> bool:
    """Such as "compra" and "compre", which have plurals in -n."""
    is_verb = word.endswith(("a", "e")) and len(word) > 3 and word + "n" in forms
    return is_verb and (word + "r" in forms or not word.endswith(NO_COMMAND))


def _accented(vowel: re.Pattern[str], word: str) -> str:
    return (
        vowel.sub(lambda found: ACCENTED[found[1]], word, 1)
        if not set(word) & set("áéíóú")
        else word
    )
