"""A language's words, their frequencies and their context."""

import zlib
from collections import Counter, defaultdict
from itertools import pairwise
from math import log

import numpy as np
import wordfreq
from english.cloze import Plan, Token, build_cloze
from english.rivals import Rivals
from english.sphinx import MARKS
from english.trigrams import Level, numbered, updated_model

from languages.recipe import Recipe
from speller.core.records import HYPHEN, LISTED, LOWER, MISSPELLING, SEEN, STANDARD, STOP, TITLE
from speller.corpus.language import vocabulary_of
from speller.prior.write import WordFacts
from speller.text.patch import fold
from speller.text.queries import glued
from speller.text.scanner import Scanner

BUCKETS = 24_000  # 1.5 MB
CLOZE_WORDS, CLOZE_PASSES = 6000, 5.0
ENDINGS = {3: 40, 2: 40, 1: 10}  # how many of each length the rarer words are known by
SHARE = 0.985  # of the counts, since no other model stands behind them
STEADY = 5  # uses in the corpus that make a name, or a word where the lexicon has gaps
WHOLE_ELISION = 60  # uses that make "c'est" a word of its own
OUTDATED = 20  # a spelling is no longer right if the corpus has its variant this much more often
RAREST = 1e-8
SLIP = 0.04  # a slip is at most this share of its word's uses
VARIANT = 0.03  # the share of a word's uses that have its other spelling
FOREIGN = ("en", "de", "fr", "es", "it", "pt", "nl")
COMMON_ABROAD = 1e-5


class Lexicon:
    def __init__(self, recipe: Recipe) -> None:
        self._recipe, self.forms, self._scanner = recipe, set(recipe.forms), Scanner()
        self._counts: Counter[str] = Counter()
        self._lower: Counter[str] = Counter()
        self._capital: Counter[str] = Counter()
        self._hyphenated: Counter[str] = Counter()
        self._count()
        self._add_corpus_words()
        frequencies = self._frequencies()
        misspellings = {typed for typed, _, _ in recipe.pairs if len(typed) > 4}
        self.slips = self._slips_in(frequencies)
        misspellings = misspellings - self._capital.keys() | {typed for _, typed in self.slips}
        misspellings |= self._run_togethers(frequencies)
        self.words = vocabulary_of(frequencies, self.forms, misspellings, recipe.facts["proposed"])
        self._add_variants()
        self._add_foreign_words()

    def sections(self) -> dict[str, bytes]:
        """The n-grams, and the pairs of words that take a hyphen. It sets the words' backoffs."""
        common = (word for word, facts in self.words.items() if facts.status != MISSPELLING)
        words = ["", *MARKS, *(word for word in common if self._counts[word] > 1)]
        numbers = {word: number for number, word in enumerate(words)}
        text = numbered(self._recipe.text[0], lambda w: numbers.get(self._as_read(w)))
        counts = np.bincount(text, minlength=len(words))
        alone, zeros = np.log((counts + 0.5) / counts[1:].sum()), np.zeros(len(words))
        empty = Level(np.zeros(1, np.int64), np.zeros(1), np.zeros(1))
        old = [Level(np.arange(len(words)), zeros, zeros), empty, empty]
        kept, weights = np.arange(len(words)) > 0, np.ones(len(text), "f4")
        model = updated_model(old, words, kept, text, weights, alone, BUCKETS, SHARE)
        for word, (log_probability, backoff) in model.unigrams.items():
            self.words.setdefault(word, WordFacts(log_probability, SEEN)).backoff = backoff
        self.ngram_count = min(model.size, 16 * BUCKETS)
        pairs = [pair for pair, n in self._hyphenated.items() if n > 2 and "-" in pair]
        joined = sorted(
            p for p in pairs if self._hyphenated[p] > 3 * self._hyphenated[p.replace("-", " ")]
        )
        return {"ngrams": model.data, "hyphenated": zlib.compress("\n".join(joined).encode())}

    def cloze(self, rivals: Rivals) -> bytes:
        rarer = self._counts.most_common()[CLOZE_WORDS:]
        endings = [
            ending
            for size, count in ENDINGS.items()
            for ending, _ in Counter(w[-size:] for w, _ in rarer if len(w) > 3).most_common(count)
        ]
        plan = Plan(CLOZE_WORDS, [*endings, ""], CLOZE_PASSES)
        return build_cloze(plan, map(self._tokens_as_read, self._recipe.text[0]), rivals)

    def _tokens_as_read(self, piece: str) -> list[Token]:
        """What is left of "l'hôtel" is read as if a hyphen stood before it."""
        tokens: list[Token] = []
        for written, shape, before, after in self._scanner.tokens_in(piece):
            word = self._as_read(written)
            if "'" in written and "'" not in word:
                shape = LOWER if shape == TITLE else shape
                if before < HYPHEN and tokens:
                    before, tokens[-1] = HYPHEN, (*tokens[-1][:3], HYPHEN)
            tokens.append((word, shape, before, after))
        return tokens

    def _count(self) -> None:
        spaced = self._spaced = Counter[tuple[str, str]]()
        for piece in self._recipe.text[0]:
            tokens = self._scanner.tokens_in(piece)
            self._counts.update(token[0] for token in tokens)
            self._lower.update(word for word, shape, _, _ in tokens if shape == LOWER)
            self._capital.update(w for w, shape, before, _ in tokens if shape and before != STOP)
            self._hyphenated.update(f"{a[0]}-{b[0]}" for a, b in pairwise(tokens) if a[3] == HYPHEN)
            spaced.update(
                (a[0], b[0]) for a, b in pairwise(tokens) if a[3] < HYPHEN and len(b[0]) < 7
            )
        for pair in list(self._hyphenated):
            first, _, second = pair.partition("-")
            self._hyphenated[f"{first} {second}"] = spaced[first, second]
        self._known = set(map(fold, self.forms))
        self._modern = {
            glued(word): word for word, _ in self._by_wordfreq()[::-1] if word in self._known
        }
        self._elisions = {w for w, n in self._counts.items() if "'" in w and n >= WHOLE_ELISION}
        for counter in self._counts, self._lower, self._capital:
            for word in [word for word in counter if self._as_read(word) != word]:
                counter[self._as_read(word)] += counter.pop(word)

    def _as_read(self, word: str) -> str:
        """As the corrector reads it, and with today's accents where the text is old."""
        if "'" in word and word not in self._elisions and word not in self._known:
            word = word.rpartition("'")[2]
        for variant, usual in self._recipe.facts.get("optional", {}).items():
            word = word.replace(variant, usual)
        if word in self._known or word.isascii() or "'" in word:
            return word
        return (
            self._modern.get(glued(word), word) if self._recipe.facts.get("old_accents") else word
        )

    def _by_wordfreq(self) -> list[tuple[str, float]]:
        listed = wordfreq.get_frequency_dict(self._recipe.code, "large")
        return [(w, f) for w, f in listed.items() if self._recipe.alphabet.issuperset(w)]

    def _add_corpus_words(self) -> None:
        facts, listed = self._recipe.facts, dict(self._by_wordfreq())
        for variant, usual in facts.get("optional", {}).items():
            self.forms |= {form.replace(variant, usual) for form in self.forms if variant in form}
        if facts["rules"].get("capital_nouns"):  # the lexicon has no names
            self.forms = set(map(fold, self.forms))
        for usual, variant in facts.get("regional", {}).items():  # "muß" is from before 1996
            self.forms -= {
                form
                for form in self.forms
                if self._counts[form.replace(usual, variant)] > OUTDATED * (self._counts[form] + 1)
            }
        self.forms |= self._elisions
        typos = {typed for typed, _, _ in self._recipe.pairs}
        for word, count in self._counts.items():
            if count >= STEADY and word.casefold() in listed and word not in self._known:
                if self._capital[word] > 9 * self._lower[word] and word not in typos:
                    is_noun = facts["rules"].get("capital_nouns") and len(word) > 9
                    self.forms.add(word if is_noun else word.title())
                elif facts["lexicon"].get("has_gaps") and (word not in typos or count > 300):
                    is_current = count >= self._counts[word.casefold()]  # as "daß" is not
                    self.forms.update([word] * is_current)

    def _frequencies(self) -> dict[str, float]:
        """wordfreq's and the corpus's. The corpus alone shares out words that differ in accents,
        since people leave those out, and wordfreq counts what they type.
        """
        facts, known = self._recipe.facts, set(map(fold, self.forms))
        listed: dict[str, float] = defaultdict(float)
        for word, frequency in self._by_wordfreq():
            for variant, usual in facts.get("optional", {}).items():
                word = word.replace(variant, usual)
            listed[word] += frequency
        alike = defaultdict(list)
        for word in sorted(known):
            if word.casefold() in listed or word in self._counts:
                alike[glued(word.casefold())].append(word)
        shared: dict[str, float] = {}
        for words in alike.values():
            total = sum(listed.get(each, 0) for each in {word.casefold() for word in words})
            guesses = [listed.get(word.casefold(), RAREST) / (total or RAREST) for word in words]
            weights = [self._counts[w] + 4 * guess for w, guess in zip(words, guesses, strict=True)]
            shared |= {w: total * n / sum(weights) for w, n in zip(words, weights, strict=True)}
        share, size = facts["corpus_share"], self._counts.total()
        counted = {
            w
            for w, n in self._counts.items()
            if (n > 1 or w in known) and self._recipe.alphabet.issuperset(w)
        }
        return {
            word: max(
                (1 - share) * shared.get(word, listed.get(word, 0))
                + share * (self._counts[word] - 0.7) / size * (word in counted),
                RAREST,
            )
            for word in counted.union(listed, shared)
        }

    def _slips_in(self, frequencies: dict[str, float]) -> dict[tuple[str, str], float]:
        """P(w|c), keyed (meant, typed), for the slips that people make so often that wordfreq has
        them: a word that the lexicon and edited text lack, one edit from a far commoner one.
        """
        known, english = set(map(fold, self.forms)), wordfreq.get_frequency_dict("en")
        right = sorted((w for w in frequencies if w in known), key=frequencies.__getitem__)[
            -50_000:
        ]
        near = {variant: word for word in right for variant in _with_one_gone(word)}
        plain = {
            self._recipe.unaccented(word, order): word
            for word in right
            for order in (list, reversed)
        }
        slips, ways = {}, self._recipe.facts.get("regional", {}).items()
        regional = {word.replace(usual, variant) for usual, variant in ways for word in known}
        for typed, frequency in frequencies.items():
            if typed in known or typed in regional:
                continue
            options = [
                word
                for word in (plain.get(typed), typed.casefold())
                if word in known and word in frequencies
            ]
            is_odd = (
                self._counts[typed] < 2 and english.get(typed, 0) < frequency and len(typed) > 4
            )
            if not options and is_odd:
                options = [near[v] for v in _with_one_gone(typed) if v in near]
                options = [word for word in options if frequency < SLIP * frequencies[word]]
                # One edit from a short name is another name.
                options = [w for w in options if len(w) > 7 or self._lower[w] > self._capital[w]]
            if options:
                meant = max(options, key=frequencies.__getitem__)
                slips[meant, typed] = frequency / frequencies[meant]
        return slips

    def _run_togethers(self, frequencies: dict[str, float]) -> set[str]:
        """Pairs that people join so often that wordfreq has them, and edited text keeps apart."""
        apart = self._spaced + Counter(
            {pair.partition("-")[::2]: n for pair, n in self._hyphenated.items() if "-" in pair}
        )
        return {
            word
            for pair, uses in apart.items()
            if len(word := "".join(pair)) > 4
            and word in frequencies
            and word not in self._known
            and uses >= STEADY * (self._counts[word] + 1)
        }

    def _add_variants(self) -> None:
        """Spellings that are right but never proposed: Russian's ё, and the Swiss ss for ß."""
        facts = self._recipe.facts
        for variant, usual in facts.get("optional", {}).items():
            for word in sorted({fold(form) for form in self._recipe.forms if variant in form}):
                if plain := self.words.get(word.replace(variant, usual)):
                    self.words[word] = WordFacts(plain.log_probability - 1.5, STANDARD, plain.name)
        for usual, variant in facts.get("regional", {}).items():
            for word, own in list(self.words.items()):
                other = word.replace(usual, variant)
                if (
                    own.status == STANDARD
                    and self.words.get(other, own).status < STANDARD
                    or (other not in self.words and own.status == STANDARD)
                ):
                    self.words[other] = WordFacts(own.log_probability + log(VARIANT), LISTED)
            self.forms |= {form.replace(usual, variant) for form in self.forms}

    def _add_foreign_words(self) -> None:
        """Names and loans are found in every language, and misspellings only in their own."""
        abroad: dict[str, float] = {}
        for language in set(FOREIGN) - {self._recipe.code}:
            for word, frequency in wordfreq.get_frequency_dict(language, "small").items():
                abroad[word] = max(frequency, abroad.get(word, 0))
        for word, frequency in sorted(abroad.items()):
            if (
                frequency > COMMON_ABROAD
                and word.isalpha()
                and self._recipe.alphabet.issuperset(word)
            ):
                self.words.setdefault(word, WordFacts(log(RAREST), SEEN))
        for word, facts in self.words.items():
            facts.foreign_odds = log(abroad.get(word, RAREST / 10)) - facts.log_probability
            facts.foreign_odds = (
                min(facts.foreign_odds, 1) if facts.status == MISSPELLING else facts.foreign_odds
            )


def _with_one_gone(word: str) -> list[str]:
    return [word[:at] + word[at + 1 :] for at in range(len(word) + 1)]
