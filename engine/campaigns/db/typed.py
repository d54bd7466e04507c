"""Taking what a person typed out of a journal, which is otherwise never rewritten."""

from engine.campaigns.db import formats
from engine.campaigns.db.models import JournalEntry
from engine.rules.state import typed


def erase(campaign: int, author: int) -> None:
    own = JournalEntry.campaign_id == campaign
    texts = JournalEntry.select(JournalEntry.event).where(
        own, JournalEntry.event.contains(f'"author":{author}')
    )
    for event in formats.read_events(list(texts.scalars())):
        typed.erase(event, author)
        JournalEntry.update(event=formats.write_event(event)).where(
            own, JournalEntry.seq == event.seq
        ).execute()
