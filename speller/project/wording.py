"""A finding in one sentence, for an editor or a review's margin."""

from speller.results import TYPO, Finding

SUGGESTED = 3


def message_for(finding: Finding) -> str:
    if finding.level == TYPO:
        return f'"{finding.original}" should be "{finding.replacement}".'
    fixes = " or ".join(f'"{fix}"' for fix in suggested(finding))
    guess = f" Did you mean {fixes}?" * bool(fixes)
    reason = f" It is left as it is: {finding.reason}." * bool(finding.reason)
    return f'"{finding.original}" is probably wrong.{guess}{reason}'


def suggested(finding: Finding) -> list[str]:
    """A fix that is sure stands alone, even where it is withheld."""
    if finding.replacement and (finding.level == TYPO or finding.reason):
        return [finding.replacement]
    return list(finding.suggestions[:SUGGESTED])
