import pytest

from tests.encounter.kit import Table


@pytest.fixture
def field():
    """Three carts in a row, each on a side of its own."""
    table = Table()
    for name, side, x in (("Ash", "Red", 10), ("Birch", "Blue", 20), ("Cedar", "Green", 30)):
        table.vehicle(name, side, x=x, flies=False)
    return table
