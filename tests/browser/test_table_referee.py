"""The referee's controls."""

from PIL import Image
from playwright.sync_api import expect

from tests.browser.seats import YARD, button, expect_turn_of, log, panel, pick, press, settle, type_order


def test_rulings_are_made_from_the_map_and_from_choices(yard, referee):
    press(referee, "Referee", "Move…")
    pick(referee, "E2", "G5")
    press(referee, "SW", "Move", "Weather…", "rain")
    referee.get_by_role("textbox", name="Grade").fill("heavy")
    press(referee, "Weather", "Sphincter…", "Sphincter")
    grub = yard.fight.figure("Grub")
    assert (grub.at, grub.facing) == ("G5", "SW")
    expect(referee.get_by_role("banner")).to_contain_text("rain: heavy")
    expect(log(referee)).to_contain_text("Sphincter roll")


def test_an_attack_is_undone_and_redone(yard, referee):
    def loaded():
        return yard.fight.figure("Ada").weapons[0].loaded

    full = loaded()
    expect(button(referee, "Redo")).to_be_disabled()
    press(referee, "Attack Grub", "Undo")
    assert loaded() == full
    press(referee, "Redo")
    assert loaded() == full - 1


def test_the_slider_replays_the_fight_and_changes_nothing(yard, referee):
    def shown():
        return (
            settle(referee)
            .locator(".map-canvas")
            .evaluate("({mapView}) => ['E12', 'E10', 'E8'].map(cell => mapView.describe(cell).includes('Ada'))")
        )

    type_order(referee, "go E10; go E8")
    steps = yard.fight.steps
    press(referee, "Menu", "Replay the fight", "Step back")
    expect(panel(referee)).to_contain_text("Ada: go E10")
    assert shown() == [False, True, False]
    referee.get_by_role("slider").fill("1")
    assert shown() == [True, False, False]
    pick(referee, "E7", "E7")
    press(referee, "Back to the fight")
    assert (shown(), yard.fight.steps) == ([False, False, True], steps)


def test_a_group_takes_one_order_and_a_figure_is_handed_to_a_bot(yard, referee):
    press(referee, "Referee", "Order a group…")
    pick(referee, "E12", "B12", "D4")
    press(referee, "Give the order")
    assert yard.fight.prompt().figure == "Grub"
    assert {yard.fight.figure(name).at for name in ("Ada", "Bo")}.isdisjoint({"E12", "B12"})

    expect(referee.get_by_label("Who plays swamp").get_by_role("option").nth(1)).to_have_text("the tactical bot")
    referee.get_by_text("Single figures").click()
    referee.get_by_label("Who plays Grub").select_option("simple")
    press(referee, "Turn")
    expect_turn_of(referee, "Ada")
    assert yard.fight.round == 2


def test_a_player_is_given_a_link_that_moves_only_their_figure_until_it_is_withdrawn(referee, open_page):
    press(referee, "Seats")
    seats = referee.get_by_role("dialog")
    seats.get_by_role("button", name="Bo", exact=True).click()
    seats.get_by_label("Player's name").fill("Kim")
    press(referee, "Make a link")
    assert seats.get_by_alt_text("QR code for Kim").evaluate("image => image.decode().then(() => image.naturalWidth)")

    player = open_page(seats.get_by_label("Link for Kim").input_value(), tolerate="404")
    expect(seats.get_by_role("region", name="Kim")).to_contain_text("here")
    expect(panel(player)).to_contain_text("Waiting for Ada")
    press(referee, "Close", "End turn")
    expect_turn_of(player, "Bo")
    press(referee, "Seats", "Withdraw this seat")
    expect(player.locator("body")).to_contain_text("This link leads to no seat")


def test_the_picture_can_be_withheld(table, open_page, tmp_path):
    Image.new("RGB", (9, 14), "teal").save(tmp_path / "yard.png")
    (source := tmp_path / "yard.yaml").write_text(YARD.read_text().replace("map:", "map:\n  picture: {file: yard.png}"))
    laid = table(source)
    referee = open_page(laid.referee)
    press(referee, "Referee")
    for shown, status in ((False, 404), (True, 200)):
        referee.get_by_label("Show the map's picture").set_checked(shown)
        assert settle(referee).request.get(f"{laid.sides['crew']}picture").status == status


def test_figures_are_added_like_another_and_can_found_a_side(yard, referee):
    press(referee, "Referee", "Add…")
    referee.get_by_role("textbox", name="Name").fill("Old Tom")
    referee.get_by_label("Count").fill("2")
    referee.get_by_role("textbox", name="Other keys").fill("hp: 7")
    pick(referee, "G5")
    grub = yard.fight.figure("Grub")
    for choice in (grub.side, "Grub"):
        panel(referee).get_by_role("button", name=choice, exact=True).click()
    press(referee, "Add")
    first, second = yard.fight.figure("Old Tom 1"), yard.fight.figure("Old Tom 2")
    assert (first.at, second.side, second.health, second.weapons) == ("G5", grub.side, 7, grub.weapons)

    press(referee, "Add…")
    for label, text in (("Name", "Rex"), ("Side", "wild dogs"), ("At", "A1")):
        referee.get_by_role("textbox", name=label, exact=True).fill(text)
    expect(panel(referee).locator(".refusal")).to_be_in_viewport(ratio=1)
    referee.get_by_label("New side").check()
    press(referee, "Add", "Seats")
    assert yard.fight.figure("Rex").side == "wild dogs"
    expect(referee.get_by_label("Link for wild dogs")).to_be_visible()
