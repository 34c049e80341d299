"""What gets fixed, and that nothing else changes."""

import unicodedata

import pytest

from speller import Speller, correct

FIXES = {
    "a letter missing": ("Speling is hard.", "Spelling is hard."),
    "letters swapped": ("We walked to the statoin.", "We walked to the station."),
    "a neighbouring key": ("Close the windpw, please.", "Close the window, please."),
    "two typos in one word": (
        "It was a wonderfullly quiet evning.",
        "It was a wonderfully quiet evening.",
    ),
    "by ear": ("It was a difficult sichuashun.", "It was a difficult situation."),
    "by ear, from the first letter": ("She studies sikology.", "She studies psychology."),
    "in frequency lists": ("Did you recieve my grammer book?", "Did you receive my grammar book?"),
    "an apostrophe missing": (
        "They didnt know, and I dont care.",
        "They didn't know, and I don't care.",
    ),
    "an apostrophe misplaced": ("He did'nt come.", "He didn't come."),
    "the pronoun I": ("I think im late.", "I think I'm late."),
    "run together": ("She sat inthe garden.", "She sat in the garden."),
    "split": ("They met yester day at noon.", "They met yesterday at noon."),
    "a space moved": ("He walked nea rthe river.", "He walked near the river."),
    "a held key": ("See you at the weeeeeekend.", "See you at the weekend."),
    "a real word": ("That was a peace of cake.", "That was a piece of cake."),
    "a real word, alone in a phrase": ("a peace of cake", "a piece of cake"),
    "a common confusion": ("It is better then nothing.", "It is better than nothing."),
    "a homophone two edits away": ("I do not no what to say.", "I do not know what to say."),
    "a contraction's homophone": ("Your going to love it.", "You're going to love it."),
    "two words that sound like one": ("I all ways walk home.", "I always walk home."),
    "context chooses: with": ("Come wth me.", "Come with me."),
    "context chooses: across": ("She ran acress the road.", "She ran across the road."),
    "context chooses: actress": ("She won best acress.", "She won best actress."),
    "context chooses by kind of word": (
        "She got a telegram form her nephew.",
        "She got a telegram from her nephew.",
    ),
    "a word that is foreign too": ("It was late. teh end", "It was late. the end"),
    "plain typos": ("Alot of moutains have bad grammer.", "A lot of mountains have bad grammar."),
    "plain, in a fragment": ("bad; speling", "bad; spelling"),
    "a lost first letter": ("Ccording to her, it is.", "According to her, it is."),
    "after a broken word's paragraph": ("A pre-\n\nteh end is near.", "A pre-\n\nthe end is near."),
    "neighbouring typos": ("Thnak yuo very much.", "Thank you very much."),
    "a possessive's stem": ("The teachr's desk is here.", "The teacher's desk is here."),
    "in a compound": ("It is a long-standng rule.", "It is a long-standing rule."),
    "a famous name": ("They flew to Califronia.", "They flew to California."),
    "capitals": ("PLEASE RECIEVE THIS PACKAGE", "PLEASE RECEIVE THIS PACKAGE"),
    "a curly apostrophe": ("It doesen’t matter.", "It doesn’t matter."),
    "curly, like the rest": ("It’s late and I dont care.", "It’s late and I don’t care."),
    "line ends": (
        "One mistkae.\r\n\r\n\tTwo  mistkaes.\r",
        "One mistake.\r\n\r\n\tTwo  mistakes.\r",
    ),
    "a wrapped line": ("That was a peace\nof cake.", "That was a piece\nof cake."),
    "quotes and emphasis": ('(a "smal" *mistkae*)', '(a "small" *mistake*)'),
    "after a byte order mark": ("\ufeffSpeling is hard.", "\ufeffSpelling is hard."),
    "beside an emoji": ("It was wonderfull🎉", "It was wonderful🎉"),
    "beside a foreign quotation": (
        'My nieghbour said, "Je ne sais pas pourquoi il pleut."',
        'My neighbour said, "Je ne sais pas pourquoi il pleut."',
    ),
}

LEFT_ALONE = {
    "right words that have rivals": "We made peace, and she filled in the form.",
    "after an abbreviation's full stop": "The pens, the ink etc. were not on the desk.",
    "American": "The color of the gray theater is my favorite.",
    "British": "The colour of the grey theatre is my favourite, I realise.",
    "names": "Dr. Adeyemo met Siobhan Kowalczyk in Tlaxcala.",
    "acronyms": "The TEH and ADN units report to the UNHCR.",
    "jargon": "The kubelet restarts pods, and the tokenizer emits subwords.",
    "programmers' coinages": "Call strchr and memcpy, then getopt on the hashmap.",
    "software terms": "The callee uses memoization, and systemd runs it via stdio.",
    "accents": "We saw Tuë there, and áé was written on it, olé.",
    "a heading": "How To Read The Log Files",
    "new formations": "The unpatchable gadget was rebranded and overhyped.",
    "slang": "yeah we're gonna grab ur stuff tho lol",
    "emphasis": "That was soooo good, yesssss",
    "a dropped g": "We were walkin' and singin' all night.",
    "letters": "Let u and r be the radii.",
    "numbers and units": "Add 250ml to the 3rd batch of teh2 at 20kmh.",
    "a product code": "Order teh-4471 has shipped.",
    "a URL": "See https://example.org/recieve?teh=adn now.",
    "a bare domain": "Visit recieve.example today.",
    "an e-mail address": "Write to teh.freind@example.org today.",
    "paths": r"Look in /usr/lcoal/bin, src/utlis and C:\Porgrams\teh now.",
    "file names": "Open notse.txt and .bashrcc now.",
    "handles and tags": "Ask @freind about #speling now.",
    "identifiers": "Call recieve_mail, recieveMail, recieve() or Mail::recieve now.",
    "variables and flags": "Pass --recieve or $recieve or {recieve} to it.",
    "entities": "The caf&eacute; is open.",
    "code spans": "Run `git comit teh` first.",
    "a broken word": "It was an inter-\nnatio-\nnal event.",
    "a soft hyphen": "It was an inter\xadnatio\xadnal event.",
    "mojibake": "I donâ€™t know the cafÃ© here.",
    "a censored word": "What the h*ll is th*t?",
    "other scripts": "The sign said привет мир, 你好 and καλημέρα.",
    "French": "Nous avons mange une pomme dans le jardin hier soir.",
    "German": "Ich habe heute keine Zeit und muss nach Hause gehen.",
    "Spanish": "El perro come la comida que esta en la mesa.",
    "accents, or their absence": "The naïve café and the naive cafe.",
    "a rare possessive": "The cormorant's nest is Okonkwo's find.",
    "nothing near": "He typed qzxwvjkqh there.",
}


@pytest.mark.parametrize(("typed", "meant"), FIXES.values(), ids=FIXES)
def test_fixes(typed, meant):
    assert correct(typed) == meant


@pytest.mark.parametrize("text", LEFT_ALONE.values(), ids=LEFT_ALONE)
def test_leaves_alone(text):
    assert correct(text) == text


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_keeps_the_unicode_form(form):
    typed, meant = (
        "The fiancéee likes the café, I beleive.",
        "The fiancée likes the café, I believe.",
    )
    assert correct(unicodedata.normalize(form, typed)) == unicodedata.normalize(form, meant)


@pytest.mark.parametrize("typed", ["fcuk", "fuckk", "shiit", "niger", "niggre", "bicth", "cuntt"])
def test_never_makes_an_offensive_word(speller, typed):
    offensive = {"fuck", "shit", "nigger", "bitch", "cunt"}
    reckless = Speller(caution=1e-9)
    assert not offensive & set(reckless.correct(f"what the {typed} is that").split())
    assert not offensive & {suggestion.word for suggestion in speller.suggest(typed, 60)}


def test_a_misspelled_oath_does_not_become_an_innocent_word():
    assert correct("What the fukc is that?") == "What the fukc is that?"


def test_words_are_kept_and_proposed():
    speller = Speller(words=["Quorvex", "recieve"])
    assert speller.correct("We recieve it from Quorvx.") == "We recieve it from Quorvex."
    assert speller.suggest("recieve")[0].word == "recieve"


def test_more_caution_changes_less():
    text = "It is better then nothing, but the speling is bad."
    counts = [len(Speller(caution=caution).check(text)) for caution in (1, 1e300, float("inf"))]
    assert counts == [2, 0, 0]


def test_the_distance_channel_corrects_too():
    assert Speller(channel="distance").correct("Speling is hard.") == "Spelling is hard."


def test_a_usual_pair_is_weighed_against_a_spelling_that_many_type(speller):
    [doubt] = speller.explain("I saw it lastnight with my dog.")
    assert {each.word for each in doubt.candidates[:2]} == {"lastnight", "last night"}
