import pytest

PICTURE = {"width": 2100, "height": 1400}


@pytest.fixture(autouse=True)
def empty_board(page):
    page.ask("fights.new", ruleset="stunts")


@pytest.mark.parametrize(("by", "scale"), [("across", "30"), ("down", " 20 "), ("pixels", 70)])
def test_any_of_three_measures_lays_the_same_map(page, by, scale):
    laid = page.ask("maps.lay", **PICTURE, values={"by": by, "scale": scale})
    assert laid["place"] == {"x": 0, "y": 0, "columns": 30, "rows": 20}
    assert laid["board"] == {"columns": 30, "rows": 20}


def test_a_margin_lies_outside_the_board(page):
    values = {"by": "pixels", "scale": 70, "left": "35 px", "top": 70, "resize": False}
    laid = page.ask("maps.lay", **PICTURE, values=values)
    assert (laid["place"], laid["board"]) == ({"x": -0.5, "y": -1, "columns": 30, "rows": 20}, {})


def test_the_board_does_not_shrink_from_under_a_vehicle(page):
    far = {"kind": "vehicle", "values": {"x": 50, "y": 3, "size": "large"}}
    page.ask("play.act", command={"action": "add", "inputs": far})
    laid = page.ask("maps.lay", **PICTURE, values={"scale": 30})
    assert laid["board"] == {"columns": 52, "rows": 20}


@pytest.mark.parametrize(
    ("values", "field"),
    [({"scale": "0"}, "scale"), ({"by": "pixels", "scale": 1}, "scale"), ({"top": 1400}, "top")],
)
def test_an_impossible_fit_is_blamed_on_its_field(page, values, field):
    assert page.reply("maps.lay", **PICTURE, values=values)["error"]["field"] == field
