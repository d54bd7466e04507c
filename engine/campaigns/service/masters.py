"""The calls of a human game master."""

from engine.campaigns.clock import lifecycle, master, motions
from engine.campaigns.records import Person, Played, Snapshot, Verdict
from engine.campaigns.service.people import People
from engine.campaigns.service.store import ServicePart, transaction
from engine.rules.master import desk, seat
from engine.rules.state.master import ANYBODY, DeskMove, DeskVerb


class Masters(ServicePart):
    @transaction
    def claim(self, id: int, person: Person) -> Verdict:
        """In a lobby the seat is taken at once. In a running campaign the other players vote."""
        with self.store.live(id) as campaign:
            master.check_claim(campaign, person.id)
            if campaign.world.master.offered_to == ANYBODY:
                campaign.world.master.offered_to = person.id
            People(self.store).introduce(campaign, person)
            ballot = motions.ask(campaign, person.id, "master", person.id, False, self.store.now())
        return Verdict(campaign.snapshot(), ballot)

    @transaction
    def give_up(self, id: int, player: int) -> Snapshot:
        with self.store.live(id) as campaign:
            seat.check(campaign.world, player)
            lifecycle.unseat_master(campaign)
        return campaign.snapshot()

    @transaction
    def move(self, id: int, player: int, move: DeskMove) -> Played:
        with self.store.live(id, announce=move.verb not in desk.EDITS) as campaign:
            master.make_move(campaign, player, move, self.store.now())
            if move.verb == DeskVerb.CLOSE:
                # The workers close it, as at any deadline.
                lifecycle.make_due(campaign, self.store.horizon())
        return Played(campaign.snapshot(), campaign.events)
