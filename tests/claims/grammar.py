"""English grammar, to turn a sentence about a side into one that is said to it."""

import re

VERBS = {"has": "have", "was": "were"} | {
    f"{verb}s": verb
    for verb in ("answer", "block", "get", "make", "need", "play", "run", "threaten", "win")
}
ADVERB = "(?:still |then |never |first |now )?"


def to_you(words, subject, you="you"):
    """`subject` stands in `words` once, and `you` takes its place."""
    before, after = words.split(subject)
    if after.startswith("'s"):
        return f"{before}{you}r{after[2:]}"
    verb = re.match(f"( {ADVERB})({'|'.join(VERBS)})\\b", after)
    if verb:
        after = verb[1] + VERBS[verb[2]] + after[verb.end() :].replace(" and has ", " and have ")
    return before + you + after
