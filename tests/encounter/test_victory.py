def test_a_side_wins_when_all_others_have_surrendered_fled_or_are_disabled(field):
    field.vehicle("Dogwood", "Grey", x=40, y=0, flies=False)
    field.start("Dogwood").act("move", "Dogwood", x=40, y=-2)
    assert field.log[-1] == "Dogwood has fled past the edge of the board."
    field.act("surrender", "Birch")
    assert field.state.clock.winner is None
    field.act("hit_points", "Cedar", amount="35", how="damage")
    assert field.log[-1] == "Victory for Red."


def test_the_gm_may_play_on_and_a_revived_enemy_reopens_the_fight(field):
    field.start().act("surrender", "Birch")
    field.act("hit_points", "Cedar", amount="30", how="direct")
    field.act("move", "Ash", x=10, y=18)
    assert field.state.clock.winner == "Red"
    field.act("hit_points", "Cedar", amount="1", how="heal")
    assert field.state.clock.winner is None


def test_the_first_to_pass_through_a_finish_zone_wins(field):
    field.add("finish", "Line", x=0, y=15, columns=40, rows=1)
    field.start("Birch").act("move", "Birch", x=20, y=10)
    field.act("end_turn")
    field.act("move", "Ash", x=10, y=10)
    assert field.state.clock.winner == "Blue"


def test_bystanders_do_not_keep_a_fight_open(field):
    field.edit("Cedar", side="")
    field.start().act("surrender", "Birch")
    assert field.state.clock.winner == "Red"


def test_an_enemy_on_foot_keeps_his_side_in_the_fight_but_the_crew_of_a_wreck_do_not(field):
    field.add("person", "Scout", side="Blue")
    field.start().act("surrender", "Cedar")
    field.edit("Birch", hp=0)
    assert field.state.clock.winner is None
    field.edit("Scout", hp=0)
    assert field.state.clock.winner == "Red"
