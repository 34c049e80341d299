"""What the decision looks at when it asks whether a typed word was meant.

Features describe a word and never name it, but for the short lists below, so the decision carries
over to another prior or channel. Each lies between -1 and 1. The decision's file lists them by
name, so a change here needs it fitted again.
"""

from typing import Final

import cython

from speller.text.characters import word_key, word_set

if not cython.compiled:
    from math import log

    from speller.bayes.beta import Beta
    from speller.core.records import (
        APOSTROPHE,
        ARTICLE,
        AS_FRAGMENT,
        CLOZE,
        DOCUMENT,
        HYPHEN,
        IN_QUOTATION,
        JOINED,
        LISTED,
        LOWER,
        MAX_FEATURES,
        MISSPELLING,
        NEURAL,
        NON_WORD,
        OFF_TOPIC,
        OPENS_QUOTATION,
        PAUSE,
        PHRASE,
        PROJECT,
        SEEN,
        SHIFTED,
        SPLIT,
        SPLIT_TWICE,
        STANDARD,
        STOP,
        TITLE,
        TRIGRAMS,
        UNDOUBLED,
        UNKNOWN,
        UPPER,
        WIDE_SPACE,
        Array,
        Opinion,
        Spelling,
        Survey,
        Uses,
        Word,
    )
    from speller.prior.lexicon import is_topical, lean_of
    from speller.rank.morphology import has_ee, has_particle, has_prefix, has_suffix, other_number
    from speller.rank.passage import tokens_replaced
    from speller.rank.protection import foreignness
    from speller.rank.ranker import Ranker
    from speller.rank.score import total
    from speller.rank.surroundings import fit_for_two
    from speller.search.candidates import has_two_words
    from speller.text.sound import sound_alike

# What is believed of a passage's typo rate before it is read: 1%, held as firmly as 20 words.
TYPO_RATE: Final = Beta(0.2, 19.8)
USUAL_GAP: Final = 4000.0  # words from one known misspelling to the next, in software
ET: Final = word_key("et")
DETERMINERS: Final = word_set("a an the each every any no another my your his its our their")
TITLES: Final = word_set(
    "mr mrs ms miss dr prof professor sir lady lord captain st saint"
    " herr herrn frau monsieur madame mme señor señora sr sra"
)
# People repeat these for emphasis, or because one clause ends with what the next starts with.
REPEATABLE: Final = word_set(
    "very many much really far long so no yes ha had that do bye well now again big little more"
    " way too ever never please blah there pretty quite her what in on"
)


class Features:
    values: Array[float]
    labels: Array[str]

    def __init__(self, ranker: Ranker) -> None:
        self.ranker = ranker
        self.passage, self.witness = self.ranker.passage, self.ranker.witness

    def names(self) -> list[str]:
        """Gathers them for an empty word, so it is only for a ranker that has not been used."""
        opinion = cython.declare(Opinion)
        opinion.word = opinion.after = opinion.pieces = 0
        self.ranker.count = 2
        self.gather(0, False)
        self.gather_opinions(0, cython.address(opinion), cython.address(opinion))
        if self.count > MAX_FEATURES:
            raise OverflowError("there are more features than MAX_FEATURES")
        return [cython.cast(bytes, self.labels[n]).decode() for n in range(self.count)]

    def gather(self, i: int, asked: bool) -> None:
        self.count = 0
        self._flag("suggestions are asked for", asked)
        self._from_scores()
        self._from_word(i)
        self._from_change(i)
        self._from_neighbours(i)
        self._from_passage(i)
        self._from_document(i)

    def gather_opinions(self, i: int, typed: Opinion, best: Opinion) -> None:
        """A language model's, once its term is in the scores. Without one, these count as zero."""
        scores, rivals = self.ranker.scores + 0, self.ranker.log_rivals()
        self._flag("language model", True)
        self._scale("pooled lead, near", rivals - total(scores), -6, 6)
        self._scale("pooled lead", rivals - total(scores), -20, 20)
        self._scale(
            "pooled share of the best rival", total(scores + self.ranker.best) - rivals, -2, 0
        )
        self._scale(
            "what the model adds",
            (scores + self.ranker.best).terms[NEURAL] - scores.terms[NEURAL],
            -12,
            12,
        )
        lead = best.word + best.after - typed.word - typed.after
        self._scale("model's lead, near", lead, -6, 6)
        self._scale("model's lead", lead, -20, 20)
        self._scale("model on the typed word", typed.word, -28, 0)
        self._scale("model on the rival", best.word, -22, 0)
        self._scale("extra pieces in the typed word", typed.pieces - best.pieces, -3, 3)

    def _from_scores(self) -> None:
        typed, best = self.ranker.scores + 0, self.ranker.scores + self.ranker.best
        word = cython.address(self.ranker.candidates[0].first)
        rival = cython.address(self.ranker.candidates[self.ranker.best].first)
        rivals = self.ranker.log_rivals()
        self._scale("lead, near", rivals - total(typed), -8, 8)
        self._scale("lead", rivals - total(typed), -30, 30)
        self._scale("lead in the passage, near", self.ranker.lead_in_passage, -8, 8)
        self._scale("lead in the passage", self.ranker.lead_in_passage, -30, 30)
        self._scale("share of the best rival", total(best) - rivals, -2, 0)
        self._scale("rival's likelihood", best.log_likelihood, -24, 0)
        self._scale("rival's frequency", rival.log_probability, -20, -2)
        self._scale("typed frequency", word.log_probability, -40, -2)
        self._scale("typed frequency, near", word.log_probability, -16, -3)
        self._scale("rival's trigrams", best.terms[TRIGRAMS], -12, 16)
        self._scale("typed trigrams", typed.terms[TRIGRAMS], -12, 16)
        self._scale("trigrams' lead", best.terms[TRIGRAMS] - typed.terms[TRIGRAMS], -12, 12)
        self._scale("rival's cloze", best.terms[CLOZE], -8, 8)
        self._scale("typed cloze", typed.terms[CLOZE], -8, 8)
        self._scale("cloze's lead", best.terms[CLOZE] - typed.terms[CLOZE], -12, 12)
        self._scale("off topic", best.terms[OFF_TOPIC], -8, 8)
        self._scale("wrong article", typed.terms[ARTICLE] - best.terms[ARTICLE], -1, 1)
        # How much commoner the spelling is than typos for the rival would make it.
        self._scale(
            "excess", word.log_probability - rival.log_probability - best.log_likelihood, -8, 12
        )
        self._flag("rival is in a corpus's phrase", best.terms[PHRASE] > 0)
        self._flag("rival is a corpus's term", is_topical(rival))
        self._flag("rival is a name", rival.name and not is_topical(rival))
        self._flag("rival is in the n-grams", rival.in_ngrams or rival.counted != 0)
        self._flag("rival is an everyday word", rival.status >= STANDARD)
        self._flag("rival is in no dictionary", rival.status < LISTED)
        self._flag("rival is the user's word", rival.status > STANDARD)
        self._flag("prior has no English context", self.passage.model.cloze is None)
        self._flag("prior has no base", self.passage.model.unknown.alone)
        self._flag("channel is for OCR", self.passage.scanner.lenient)

    def _from_word(self, i: int) -> None:
        token, word = self.passage.tokens + i, self.passage.typed + i
        self._flag("unknown", word.status == UNKNOWN)
        self._flag("known misspelling", word.status == MISSPELLING)
        self._flag("seen in text", word.status == SEEN)
        self._flag("in a large dictionary", word.status == LISTED)
        self._flag("everyday word", word.status >= STANDARD)
        self._flag("name", word.name)
        self._flag("in the n-grams", word.in_ngrams or word.counted != 0)
        self._flag("has stray marks", token.garbled)
        self._scale("commoner in another language", word.foreign_odds, -6, 6)
        self._scale("length", log(max(token.spelling.length, 1)), 0, 2.8)
        by_letters = self.passage.model.unknown.by_letters(cython.address(token.spelling))
        self._scale("looks like a word", by_letters / (token.spelling.length + 1), -5, -1)
        self._scale("commoner than it looks", word.log_probability - by_letters, -8, 16)
        spelling, is_new = cython.address(token.spelling), word.status < STANDARD
        self._flag("a word and a suffix", is_new and has_suffix(self.passage.model, spelling))
        self._flag("a prefix and a word", is_new and has_prefix(self.passage.model, spelling))
        self._flag("a verb and -ee", is_new and has_ee(self.passage.model, spelling))
        halves = cython.declare(Word[2])  # type: ignore[misc]
        is_phrasal = is_new and has_particle(self.passage.model, spelling, halves + 0, halves + 1)
        self._flag("a verb and a particle", is_phrasal)
        lift = self.passage.pair_lift(halves + 0, halves + 1) if is_phrasal else 0
        self._scale("lift of its particle", lift, -4, 4)
        self._flag("capital that opens a sentence", token.shape == TITLE and token.before == STOP)
        self._flag("capital after a gap", token.shape == TITLE and NON_WORD <= token.before < STOP)
        self._flag("capital in mid-sentence", token.shape == TITLE and token.before < NON_WORD)
        self._flag("all capitals", token.shape == UPPER)

    def _from_change(self, i: int) -> None:
        best = self.ranker.candidates + self.ranker.best
        self._flag("splits", best.origin == SPLIT)
        can_split = False
        for c in range(1, self.ranker.count):
            rival = self.ranker.candidates + c
            can_split |= (
                rival.origin == SPLIT
                and 2 < rival.length < self.passage.tokens[i].spelling.length - 2
            )
        self._flag("two words run together", can_split)
        self._flag("splits twice", best.origin == SPLIT_TWICE)
        self._flag("joins", best.origin == JOINED)
        self._flag("moves a space", best.origin == SHIFTED)
        self._flag("drops a doubled word", best.origin == UNDOUBLED)
        self._flag(
            "often repeated", best.origin == UNDOUBLED and REPEATABLE.get(best.first.key) != 0
        )
        is_split = best.origin == SPLIT
        self._scale(
            "rarer half",
            min(best.first.log_probability, best.second.log_probability) if is_split else -10,
            -16,
            -4,
        )
        self._scale(
            "commoner half",
            max(best.first.log_probability, best.second.log_probability) if is_split else -8,
            -13,
            -3,
        )
        typed = cython.address(self.passage.tokens[i].spelling)
        meant = cython.declare(Spelling)
        self.ranker.proposals.spell_out(i, best, cython.address(meant))
        self._from_two_words(i, best.origin, cython.address(meant))
        shorter, same, tail = min(typed.length, meant.length), 0, 0
        while same < shorter and typed.letters[same] == meant.letters[same]:
            same += 1
        while (
            same + tail < shorter
            and typed.letters[typed.length - 1 - tail] == meant.letters[meant.length - 1 - tail]
        ):
            tail += 1
        dropped, added = meant.length - same - tail, typed.length - same - tail
        self._flag("sounds the same", sound_alike(typed, cython.address(meant)))
        self._flag("first letter differs", same == 0)
        self._flag("only the ending differs", same >= shorter - 1)  # as in a clipping or a plural
        self._flag("rival is longer at the end", added == 0 == tail and dropped > 0)
        self._flag("rival is shorter at the end", dropped == 0 == tail and added > 0)
        self._flag("one place differs", max(dropped, added) <= 1)
        self._flag("one letter for another", dropped == 1 == added)
        self._flag(
            "two letters swapped",
            dropped == 2 == added
            and typed.letters[same] == meant.letters[same + 1]
            and typed.letters[same + 1] == meant.letters[same],
        )
        longer = typed if added else cython.address(meant)
        self._flag(
            "a letter doubled or not",
            dropped + added == 1 and same > 0 and longer.letters[same] == longer.letters[same - 1],
        )
        self._scale("rival's extra letters", meant.length - typed.length, -3, 3)
        self._flag("adds an apostrophe", same < meant.length and meant.letters[same] == APOSTROPHE)
        self._flag("drops an apostrophe", same < typed.length and typed.letters[same] == APOSTROPHE)
        self._flag("adds an accent", same < meant.length and meant.letters[same] > 127)
        self._flag(
            "plural or not", dropped + added == 1 and not tail and longer.letters[same] == ord("s")
        )

    def _from_two_words(self, i: int, origin: int, meant: Spelling) -> None:
        """Where one word would take the place of this token and the next."""
        fit, excess, word = 0.0, 0.0, self.passage.typed + i
        if origin in (JOINED, UNDOUBLED):
            pair = word.log_probability + (word + 1).log_probability
            pair += self.passage.pair_lift(word, word + 1)
            excess = pair - self.ranker.candidates[self.ranker.best].first.log_probability
            if self.passage.model.cloze is not None:
                fit = fit_for_two(self.passage.model.cloze, self.passage, i, meant)
        self._scale("cloze of one word for two", fit, -8, 8)
        self._scale("the pair's lead over one word", excess, -10, 10)

    def _from_neighbours(self, i: int) -> None:
        token = self.passage.tokens + i
        self._flag("after a hyphen", token.before == HYPHEN)
        self._flag("before a hyphen", token.after == HYPHEN)
        self._flag(
            "new word after a determiner",
            i > 0
            and token.before < PAUSE
            and self.passage.typed[i].status < STANDARD
            and DETERMINERS.get(self.passage.typed[i - 1].key) != 0,
        )
        is_last = i + 1 == self.passage.count
        self._flag("next word has a hyphen", not is_last and (token + 1).after == HYPHEN)
        self._flag("next word has a capital", not is_last and (token + 1).shape != LOWER)
        self._flag("after code or a number", token.before == NON_WORD)
        self._flag("before code or a number", token.after == NON_WORD)
        self._flag("after a pause", token.before == PAUSE)
        self._flag("before a pause", token.after >= PAUSE)
        self._flag("before a colon", self.passage.scanner.text.at(token.end) == ":")
        self._flag("before a wide gap", token.after == WIDE_SPACE)
        is_closed = (
            self.passage.scanner.text.at(token.end) in "\"”'’"
            or self.passage.scanner.text.at(token.end + 1) in '"”'
        )
        self._flag("quoted by itself", token.hints & OPENS_QUOTATION != 0 and is_closed)
        self._flag("in a quotation", token.hints & IN_QUOTATION != 0)
        is_surname = i + 1 < self.passage.count and self.passage.typed[i + 1].key == ET
        is_surname |= i > 0 and TITLES.get(self.passage.typed[i - 1].key) != 0
        self._flag("placed as a surname is", is_surname and token.shape == TITLE)
        capitalised, shouted, foreign, strange = 0, 0, 0.0, 0
        for near in range(max(i - 2, 0), min(i + 3, self.passage.count)):
            if near != i:
                other = self.passage.tokens + near
                name_like = other.shape != LOWER and other.spelling.length > 1
                capitalised += name_like and abs(near - i) == 1 and other.before != STOP
                shouted += name_like and other.shape == UPPER
                foreign += foreignness(self.passage, near)
                strange += abs(near - i) == 1 and not self.passage.typed[near].in_ngrams
        self._scale("capitalised neighbours", capitalised, 0, 2)
        self._scale("shouted neighbours", shouted, 0, 3)
        self._scale("foreign neighbours", foreign, -10, 6)
        self._scale("neighbours that the n-grams lack", strange, 0, 2)

    def _from_passage(self, i: int) -> None:
        repeats, typos, terms, fragments, rival_away = 0, self.passage.total_suspicion, 0.0, 0, 99
        best = self.ranker.candidates + self.ranker.best
        for near in range(self.passage.count):
            word = self.passage.typed + near
            fragments += self.passage.tokens[near].protected == AS_FRAGMENT
            if word.key == self.passage.typed[i].key:
                repeats += 1
                typos -= self.passage.suspicion[near]
            elif word.key == best.first.key and not has_two_words(best):
                rival_away = min(rival_away, abs(near - i))
            elif word.status <= SEEN and self.passage.tokens[near].shape == LOWER:
                terms += 1 - self.passage.suspicion[near]
        self._flag("the only word of its passage", self.passage.count == 1)
        self._flag("the only word of its text", self.passage.count == 1 >= self.witness.prose.words)
        self._scale("words in the passage", log(max(self.passage.count, 1)), 0, 5)
        self._flag("writer drops capitals", self.passage.drops_capitals())
        self._flag("curly quotes", self.passage.scanner.curly)
        self._scale("jargon in the passage", terms, 0, 3)
        self._scale("code in the passage", self.passage.scanner.codes, 0, 3)
        self._scale("fragments in the passage", fragments, 0, 3)
        self._flag("repeated in the passage", repeats > 1)
        self._flag("rival is within four words", rival_away <= 4)
        self.typo_rate = max(typos, 0) / (self.passage.count + 12)
        rate = TYPO_RATE.mean_after(max(typos, 0), self.passage.count - repeats)
        self._scale("passage's typo rate", log(rate), -7, -1.5)

    def _from_document(self, i: int) -> None:
        typed, best = self.ranker.scores + 0, self.ranker.scores + self.ranker.best
        rival, word = self.ranker.candidates + self.ranker.best, self.passage.typed + i
        uses = cython.declare(Uses)
        self.witness.uses_of(word.key, True, cython.address(uses))
        self._count("uses in the prose", uses.in_prose, 30)
        self._flag("used again", uses.in_prose + uses.in_code + uses.in_project > 0)
        self._count("uses in the code", uses.in_code, 30)
        self._count("uses with a capital", uses.capitals, 30)
        self._count("uses in the project", uses.in_project, 300)
        self._count("files that use it", uses.files, 30)
        self.witness.uses_of(rival.first.key, False, cython.address(uses))
        self._count("rival's uses in the document", uses.in_prose + uses.in_code, 100)
        self._count("rival's uses with a capital", uses.capitals, 30)
        self._count("rival's uses in the project", uses.in_project, 3000)
        self.witness.uses_of(
            other_number(cython.address(self.passage.tokens[i].spelling)),
            False,
            cython.address(uses),
        )
        self._count(
            "uses of its plural or singular", uses.in_prose + uses.in_code + uses.in_project, 100
        )
        self._scale("document's lead", best.terms[DOCUMENT] - typed.terms[DOCUMENT], -12, 12)
        self._scale("project's lead", best.terms[PROJECT] - typed.terms[PROJECT], -12, 12)
        after = i + tokens_replaced(rival)
        last = rival.second.key if has_two_words(rival) else rival.first.key
        left = (
            self.passage.typed[i - 1].key if i and self.passage.tokens[i].before < NON_WORD else 0
        )
        runs_on = after < self.passage.count and self.passage.tokens[after].before < NON_WORD
        has_next = i + 1 < self.passage.count and self.passage.tokens[i].after < NON_WORD
        self._count(
            "uses after this word", self.witness.pair_uses(left, word.key, True) if left else 0, 15
        )
        self._count(
            "uses before that word",
            self.witness.pair_uses(word.key, (word + 1).key, True) if has_next else 0,
            15,
        )
        self._count(
            "rival's uses after this word",
            self.witness.pair_uses(left, rival.first.key, False) if left else 0,
            15,
        )
        self._count(
            "rival's uses before that word",
            self.witness.pair_uses(last, self.passage.typed[after].key, False) if runs_on else 0,
            15,
        )
        self._count(
            "uses of the two halves",
            self.witness.pair_uses(rival.first.key, last, False) if has_two_words(rival) else 0,
            15,
        )
        words = self.witness.prose.words
        self._count("words in the document", words / 50.0, 1000)
        self._count("words in the project", self.witness.project_words() / 1000.0, 1000)
        self._count(
            "dropped letters in the document",
            1000.0 * self.witness.prose.elisions / (words + 300),
            20,
        )
        survey = self.witness.survey()
        once, again = survey.once, survey.again
        if word.status < STANDARD:  # the word itself is left out
            is_repeated = self.witness.prose.usage(word.key).uses > 1
            once, again = once - (not is_repeated), again - is_repeated
        thousands = (words + 100) / 1000.0
        self._count("jargon in the document", again / thousands, 30)
        self._count("strange words in the document", once / thousands, 100)
        self._count("code in the document", survey.in_code / thousands, 300)
        self._flag("in source code", self.witness.evidence.is_code)
        self._from_genre(word, cython.address(rival.first), survey)

    def _from_genre(self, word: Word, rival: Word, survey: Survey) -> None:
        """Whether the text is technical, and how carefully it has been proofread."""
        lean, own = self.witness.lean(word.key), lean_of(self.passage.model.technical, word.key)
        other = lean_of(self.passage.model.technical, rival.key)
        self._scale("technical document", lean, -1, 1)
        self._scale("technical word", own, -4, 4)
        self._scale("rival suits the genre better", lean * (other - own), -4, 4)
        is_one, words = word.status == MISSPELLING, self.witness.prose.words
        self._rate("misspellings in the document", survey.misspellings - is_one, words)
        count, words = 0, 0
        if self.witness.project is not None:
            count, words = self.witness.of_project.misspellings - is_one, self.witness.project.words
        self._rate("misspellings in the project", count, words)

    def _rate(self, name: str, count: int, words: int) -> None:
        """Zero for the usual rate, which is also what no words show."""
        self._scale(name, log((max(count, 0) + 1) / (words / USUAL_GAP + 1)), -3, 3)

    def _flag(self, name: str, value: bool) -> None:
        self._put(name, value != 0)

    def _scale(self, name: str, value: float, low: float, high: float) -> None:
        self._put(name, 2 * (min(max(value, low), high) - low) / (high - low) - 1)

    def _count(self, name: str, count: float, most: float) -> None:
        self._put(name, log(1 + min(count, most)) / log(1 + most) if count > 0 else 0)

    def _put(self, name: str, value: float) -> None:
        if self.count < MAX_FEATURES:
            self.values[self.count], self.labels[self.count] = value, name
        self.count += 1
