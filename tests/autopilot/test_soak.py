import pytest

from tests.autopilot.soak import soak


@pytest.mark.parametrize("seed", range(24))
def test_a_fight_over_a_random_set_up_breaks_no_invariant(seed):
    soak(seed)
