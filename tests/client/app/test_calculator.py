"""The calculator in a real window, read through the window's title."""
import json

from support.program import demo, main, ringside
from support.window import WindowCase

# Where the buttons are in a window of 1280x720.
SLOTS = {"attacker": (139, 196), "front": (360, 196), "back": (663, 196)}
HISTORICAL = (878, 45)
EMPTY = (1180, 556)


def rank(name):
    return 64 + 62.4 * "A 2 3 4 5 6 7 8 9 10 J Q K".split().index(name), 556


def suit(letter):
    return 889 + 62.4 * "DCHS".index(letter), 556


class Calculator(WindowCase):
    def start(self, *arguments, **scenario):
        self.path = self.write("attack.json", {"rules": "column", "attacker": "2H", **scenario})
        window = self.open(self.path, *arguments)
        window.wait_for_title("editing attacker")
        return window

    def test_typed_cards_give_16_and_then_17(self):
        window = self.start()
        window.press(*"10c", "Return", *"1d", "Right", *"5s")
        window.wait_for_title("10C into AD, 5S - current - 16 hits the back - LP damage 11 - front saved, back falls")
        window.press("Tab", "h")
        window.wait_for_title("10C into AD, 5S - historical - 17 hits the back - LP damage 12", "editing mode")
        window.press("m")
        window.wait_for_title("Ringside", "turn 1", "1x", "current - 16 hits the back")

    def test_clicked_cards_give_16_and_then_17(self):
        window = self.start()
        window.press("Escape")
        window.wait_for_title(without=["editing"])
        for slot, card in (("attacker", "10C"), ("front", "AD"), ("back", "5S")):
            for place in (SLOTS[slot], rank(card[:-1]), suit(card[-1])):
                window.click(*place)
        window.wait_for_title("10C into AD, 5S - current - 16 hits the back", "editing back")
        window.click(*HISTORICAL)
        window.wait_for_title("historical - 17 hits the back")
        window.click(*EMPTY)
        window.wait_for_title("10C into AD, empty", "LP damage 9", without=["hits the back"])

    def test_arrows_go_through_the_pack_and_backspace_empties(self):
        window = self.start(attacker="QH", front="3D")
        for keys, cards in (
            (["Up"], "KH into 3D"),
            (["Up"], "AS into 3D"),
            (["shift+Down", "BackSpace"], "AH into 3D"),
            (["Right", "Down"], "AH into 2D"),
            (["BackSpace"], "AH into empty"),
            (["Up"], "AH into 2D"),
            (["Left", "Left", "Left", "q"], "AH into 2D, QS"),
        ):
            window.press(*keys)
            window.wait_for_title(cards)

    def test_the_rest_of_the_scenario_is_kept(self):
        window = self.start(front="4D", lone_diamond=True)
        window.press(*"ks")
        answer = json.loads(ringside("column", "KS", "4D", "--lone-diamond", "--json").stdout)
        self.assertEqual(answer["lp_damage"], 6)
        window.wait_for_title("KS into 4D, empty - current - LP damage 6")

    def test_escape_gives_the_keys_to_the_viewer_and_enter_takes_them_back(self):
        window = self.start()
        window.press("plus", "space")
        window.wait_for_title("2x", "paused")
        window.press("Escape", "1", "Home")
        window.wait_for_title("turn 0", "1x", "2H into", without=["editing"])
        window.press("Return", "1")
        window.wait_for_title("AH into", "paused", "editing attacker")
        window.press("Escape")
        self.quit(window)

    def test_a_saved_file_is_reloaded(self):
        window = self.start("--turn", 1, "--paused")
        window.wait_for_title("turn 1", "paused")
        self.write("attack.json", demo("column-calculator").read_bytes())
        window.wait_for_title("10C into AD, 5S - current - 16 hits the back")
        self.write("attack.json", demo("column").read_bytes())
        window.wait_for_title("The Last Column", without=["into", "editing"])
        self.quit(window)

    def test_it_quits_at_the_end_with_statistics(self):
        arguments = "watch", demo("column-calculator"), "--speed", 16, "--quit-at-end", "--stats"
        self.assertGreater(json.loads(self.expect(0, *arguments, env=self.environment).stdout)["frames"], 0)


if __name__ == "__main__":
    main()
