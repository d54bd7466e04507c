"""In which language the author of an update is answered."""

from dataclasses import dataclass
from functools import partial

from engine.campaigns.records import Snapshot
from engine.campaigns.service.campaigns import Campaigns
from tgbot.runtime.database_thread import DatabaseThread
from tgbot.runtime.recent import Recent
from tgbot.text.languages import LanguageList

_REMEMBERED = 20_000


@dataclass(slots=True)
class Addressee:
    """With no `person` it is the whole chat. `client` is the language of their Telegram, which decides only
    what they are offered. `table` is the language of the campaign in hand, or else the chat's choice."""

    person: int = 0
    chat_id: int = 0
    client: str = ""
    own: str = ""
    table: str = ""
    known: bool = False


class Addressees:
    def __init__(self, campaigns: Campaigns, db_thread: DatabaseThread, languages: LanguageList) -> None:
        self._service, self._db_thread, self._languages = campaigns.languages, db_thread, languages
        self._latest: Recent[int, str] = Recent(_REMEMBERED)
        self._offered: Recent[int, None] = Recent(_REMEMBERED)

    def guess(self, person: int, chat_id: int, client: str) -> Addressee:
        """Until `learn`, they read as they did last time: an apology cannot wait for the database."""
        return Addressee(person, chat_id, client, table=self._latest.get(person, ""))

    async def learn(self, addressee: Addressee, campaign: Snapshot | None = None) -> None:
        """A live campaign has the languages of its own people, so their taps cost no query."""
        live = campaign if campaign and campaign.status != "finished" else None
        if live and addressee.person in live.names:
            addressee.own = self._if_there(live.languages.get(addressee.person, ""))
        elif not addressee.known:
            ask = partial(self._service.chosen, addressee.person, addressee.chat_id)
            addressee.own, addressee.table = map(self._if_there, await self._db_thread.commit(ask))
        if live:
            addressee.table = self._if_there(live.world.edition.language)
        addressee.known = True
        self._latest[addressee.person] = addressee.own or addressee.table

    async def take_offer(self, addressee: Addressee, reading: str) -> str:
        """The language to offer to someone who is `reading` another. Each person gets one offer."""
        person, wanted = addressee.person, self._languages.to_offer(addressee.client)
        if wanted in ("", reading) or addressee.own or not addressee.known or person in self._offered:
            return ""
        first = await self._db_thread.commit(partial(self._service.offer, person))
        self._offered[person] = None
        return wanted if first else ""

    def _if_there(self, language: str) -> str:
        """An operator may have removed its folder."""
        return language if language in self._languages else ""
