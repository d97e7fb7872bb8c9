import pytest

from tests.encounter.machinery.track import Track


@pytest.fixture
def track():
    return Track()


@pytest.fixture
def air():
    """Cart is a flyer here, 50 ft up."""
    return Track(flies=True, height=50)
