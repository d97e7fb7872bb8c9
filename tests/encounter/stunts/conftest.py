import pytest

from tests.encounter.kit import Table


@pytest.fixture
def sky():
    """Hawk, 100 ft up and facing north, with Pilot +12. Crow hovers far to the south."""
    table = Table()
    table.vehicle("Hawk", height=100, pilot={"pilot_skill": 12})
    table.vehicle("Crow", "Blue", y=40, height=100, maneuverability="perfect")
    return table
