import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.rules.phases.work.building import open_ideas
from engine.rules.state.moves import Move
from engine.rules.state.verbs import VerbName
from engine.rules.state.world import Shelter
from tests.texts import CONTENT
from tgbot.buttons import Act, ActTap, MoveTap, Page, PageTap, decode, encode

seeded = settings(derandomize=True, max_examples=200, deadline=None)
words = st.text("abcxyz_.+019", max_size=12)
small = st.integers(0, 999)
who = st.none() | st.integers(0, 30)
campaigns = st.integers(0, 2**31 - 1)
taps = st.one_of(
    st.builds(
        MoveTap,
        campaigns,
        st.builds(Move, st.sampled_from(VerbName), words, small, who, small, st.booleans()),
        st.booleans(),
    ),
    st.builds(PageTap, campaigns, st.sampled_from(Page), words, small, who, st.booleans()),
    st.builds(ActTap, campaigns, st.sampled_from(Act), words),
)


@seeded
@given(taps)
def test_a_button_reads_back_as_it_was_written(tap):
    assert decode(encode(tap)) == tap


@seeded
@given(taps, st.integers(0, 63), st.text(max_size=3))
def test_damaged_data_is_another_button_or_none_and_never_an_error(tap, place, noise):
    data = encode(tap)
    assert isinstance(decode(data[:place] + noise + data[place + 1 :]), MoveTap | PageTap | ActTap | None)


@pytest.mark.parametrize(
    "data",
    [
        None,
        "",
        "1",
        "2m1:0:ready::0:",
        "1m-1:0:ready::0:",
        "1mzzzzzzz:0:ready::0:",
        "1p1:attic::0:",
        "1a1:dance:",
        "1m1:0:dance::0:",
    ],
)
def test_data_that_this_version_did_not_write_is_nothing(data):
    assert decode(data) is None


def test_the_longest_order_fits_in_the_ten_millionth_campaign():
    pair = "+".join(sorted(open_ideas(Shelter(content=CONTENT)), key=len)[-2:])
    longest_id = max(
        (name for deck in CONTENT.model_fields_set - {"balance"} for name in getattr(CONTENT, deck)),
        key=len,
    )
    for what in (f"study.{pair}", longest_id):
        assert len(encode(MoveTap(10_000_000, Move(VerbName.ORDER, what, 3, 15, 1200), in_menu=True))) <= 64


def test_what_does_not_fit_is_refused_when_the_button_is_made():
    with pytest.raises(ValueError, match="does not fit"):
        encode(ActTap(1, Act.SET, "x" * 64))
    with pytest.raises(ValueError, match="does not fit"):
        encode(ActTap(1, Act.SET, "09:00"))
