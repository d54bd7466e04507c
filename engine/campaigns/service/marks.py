"""Short-lived notes that something happened in a chat, such as a command having been obeyed."""

from hashlib import blake2b

from engine.campaigns.db.models import Mark
from engine.campaigns.service.store import ServicePart, reading, transaction

Subject = tuple[int | str, ...]


class Marks(ServicePart):
    """Only a digest of the subject is stored, so nothing that a person typed can be read back."""

    @transaction
    def put(self, subject: Subject, seconds: float) -> None:
        Mark.insert(key=_key(subject), until=self.store.now() + seconds).on_conflict(
            conflict_target=[Mark.key], preserve=[Mark.until]
        ).execute()

    @reading
    def has(self, subject: Subject) -> bool:
        return bool(Mark.select().where(Mark.key == _key(subject), Mark.until > self.store.now()).exists())

    @transaction
    def drop(self, subject: Subject) -> None:
        Mark.delete().where(Mark.key == _key(subject)).execute()


def _key(subject: Subject) -> str:
    return blake2b(ascii(subject).encode(), digest_size=12).hexdigest()
