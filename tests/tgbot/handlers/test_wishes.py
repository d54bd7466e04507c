"""A wish through the real bot."""

from tests.texts import RU


async def test_a_wish_comes_in_private_and_is_confided_and_promised_there(friends):
    anna, boris = friends.anna, friends.boris
    await friends.begin(anna, boris)
    hers, his = (friends.campaign.world.owned_by(user.id)[0] for user in (anna, boris))
    title = RU.cards.plain(hers.wish.card)
    letter = friends.having(anna, anna.private, "Исполнить")
    assert title in letter.text and letter.silent

    await friends.tap(anna, anna.private, "🤫")
    asked = friends.last(boris)
    assert title in asked.text and asked.silent
    await friends.tap(boris, boris.private, "Пообещать")
    assert "Вы обещали" in friends.last(boris).text
    assert "обещает всё устроить" in friends.last(anna).text
    assert friends.campaign.world.characters[hers.id].wish.confidant == his.id
    assert not any(title in message.text for message in anna.sees(friends.group))
