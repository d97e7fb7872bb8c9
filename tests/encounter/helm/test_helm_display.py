"""What the panel and the board say of a unit."""

from pyrules.encounter.rulesets.helm.vehicles import Ship
from pyrules.page.desk import Desk
from pyrules.page.ops.forms import form
from tests.encounter.helm.fleet import duel


def figures(table, name):
    return {each["label"]: each["value"] for each in table[name].figures(table.state)}


def test_a_weapon_is_ready_only_while_it_is_manned_and_its_ship_is_whole():
    table = duel()
    table.gun("Mortar", "Ark", gunner=30)
    assert figures(table, "Ark")["Weapons ready"] == "2/2"
    table.disable("Mortar crew")
    assert figures(table, "Ark")["Weapons ready"] == "1/2"
    table.disable("Ark", dice=[1])
    assert figures(table, "Ark")["Weapons ready"] == "0/2"


def test_a_falling_man_shows_how_high_he_is():
    table = duel()
    table.add("person", "Jumper", x=5, y=5, height=40)
    assert figures(table, "Jumper")["Height"] == "40"


def test_the_board_gives_a_quarrys_lead_over_its_nearest_pursuer():
    table = duel()
    table.ship("Cog", "Blue", x=40)
    table.act("chase_pair", quarry="Ark", pursuer="Bark", gap=90)
    table.act("chase_pair", quarry="Ark", pursuer="Cog", gap=30)
    (line,) = table["Ark"].marks(table.state)
    assert (line["label"], line["from"]) == ("Gap 30", table["Cog"].box.centre)


def test_a_new_vehicle_that_is_put_on_the_water_stops_looking_like_an_airship():
    assert Ship.follows("medium", {"shape": "airship", "medium": "water"})["shape"] == "galleon"
    assert Ship.follows("medium", {"shape": "saucer", "medium": "water"})["shape"] == "saucer"


def test_the_form_of_a_new_ship_offers_the_dice_that_its_pilot_would_have():
    desk = Desk()
    desk.open(duel().fight)
    fields = {field["name"]: field for field in form(desk, kind="vehicle")["fields"]}
    assert (fields["person.helm"]["value"], fields["person.gunner"]["value"]) == (40, 40)
