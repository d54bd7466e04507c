"""Each check reads some messages off a screen, and says how to play them out and what to look for.

A check takes its figures from the screen's text and its outcomes from the events. It calls nothing that
works out odds.
"""

CHECKS = []
# The messages whose figures some check plays out.
CHECKED = set()


def reads(*keys):
    def register(check):
        CHECKS.append(check)
        CHECKED.update(keys)
        return check

    return register
