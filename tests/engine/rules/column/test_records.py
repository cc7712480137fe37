"""The original game's match files: importing them, and catching a change in one.

The files here are written from our own events. Real ones are tested too, where they are at hand."""
import copy
import json
import unittest

from support.program import OTHERS_DATA, Case, main, parse_lines

SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
VICTORIES = {"lp": "lpDepletion", "deck": "cardDepletion", "passes": "passLimit", "forfeit": "forfeit"}
REAL = OTHERS_DATA / "column"


def card(spelling):
    return {"face": spelling[:-1].replace("10", "T"), "suit": SUITS[spelling[-1]]}


def action_of(choice, card_id):
    verb, *words = choice["move"].split()
    action = {"type": verb, "playerIndex": choice["side"]}
    if verb in ("deploy", "reinforce"):
        action["cardId"] = card_id(choice["side"], words[0])
    if verb == "deploy":
        action["column"] = int(words[1])
    if verb == "attack":
        action["attackingColumn"] = action["defendingColumn"] = int(words[0])
    return action


def scenario_file(events):
    ids, counts, turn = {}, {}, 0
    for event in events:
        turn = event.get("turn", turn)
        if event.get("to") == "hand":
            index = counts[event["side"], turn] = counts.get((event["side"], turn), -1) + 1
            ids[event["side"], event["card"]] = f"2026-01-01T00:00:00Z::match::seat::{turn}::{index}"
    scenario, end = events[0]["scenario"], events[-1]
    return {"seed": events[0]["seed"], "damageMode": scenario.get("damage", "cumulative"), "finalStateHash": "",
            "startingLifepoints": scenario.get("lp", 20),
            "turnCount": end["turns"] + (end["reason"] in ("deck", "passes")),
            "actions": [action_of(e, lambda *key: ids[key]) for e in events if e["type"] == "choice"]}


def step_of(damage, targets):
    if damage["target"] == targets[-1]:
        return {"target": "playerLp", "damage": damage["amount"], "lpBefore": damage["hp"] + damage["applied"],
                "lpAfter": damage["hp"]}
    return {"target": ("frontCard", "backCard")[targets.index(damage["target"])], "card": card(damage["target"][2:]),
            "incomingDamage": damage["amount"], "hpAfter": damage["hp"], "destroyed": damage["hp"] == 0}


def log_of(events):
    log, targets = [{"action": {"type": "system:init"}, "details": {}}], []
    for event in events:
        if event["type"] == "choice":
            log.append({"action": action_of(event, lambda *_: "redacted"), "details": {}})
        elif event.get("from") == "hand":
            log[-1]["details"]["column"] = event["column"]
        elif event.get("skill") == "attack":
            targets = event["targets"]
            log[-1]["details"]["combat"] = {"targetColumn": event["column"], "totalLpDamage": event["lp_damage"],
                                            "steps": []}
        elif event["type"] == "damage":
            log[-1]["details"]["combat"]["steps"].append(step_of(event, targets))
    return log


def state_file(events):
    scenario, end = events[0]["scenario"], events[-1]
    params = {"specVersion": "3.0", "rows": 2, "columns": 4, "maxHandSize": 4, "initialDraw": 12,
              "modeClassicDeployment": True, "modeSpecialStart": {"enabled": False}, "modeClassicAces": True,
              "modeClassicFaceCards": True, "modeDamagePersistence": scenario.get("damage", "cumulative"),
              "modeQuickStart": scenario.get("quick_start", False),
              "initiative": {"deployFirst": "P2", "attackFirst": "P1"},
              "modePassRules": {"maxConsecutivePasses": 3, "maxTotalPassesPerPlayer": 5}}
    players = [{"deckSeed": events[0]["seed"], "player": {"name": name}, "lifepoints": lp,
                "battlefield": [s and {"card": card(s.split(":")[0]), "currentHp": int(s.split(":")[1])}
                                for s in board]}
               for name, lp, board in zip(("East", "West"), end["lp"], end["board"])]
    record = {"params": params, "players": players, "transactionLog": log_of(events)}
    if end["reason"] != "unfinished":
        record["outcome"] = {"winnerIndex": end["winner"], "victoryType": VICTORIES[end["reason"]],
                             "turnNumber": end["turns"] + (end["reason"] in ("deck", "passes"))}
    return record


def first_attack(record):
    return next(entry for entry in record["transactionLog"] if entry["action"]["type"] == "attack")


def moves(events):
    return [event["move"] for event in events if event["type"] == "choice"]


class Records(Case):
    def play(self, document):
        return parse_lines(self.expect(0, "run", "--events", self.write("match.json", document)).stdout)

    def match(self, **keys):
        return self.play({"rules": "column", **keys})

    def finding(self, record):
        return json.loads(self.expect(1, "verify", "--json", self.write("changed.json", record)).stdout)

    def assert_imports(self, record, events):
        imported = self.play(record)
        self.assertEqual(moves(imported), moves(events))
        self.assertEqual(imported[-1], events[-1])
        self.assertEqual(self.play(imported[0]["scenario"]), imported)
        self.expect(0, "verify", self.write("record.json", record))

    def assert_every_changed_step_is_found(self, record):
        for k, entry in enumerate(record["transactionLog"]):
            for i, step in enumerate(entry["details"].get("combat", {}).get("steps", [])):
                on_player = step["target"] == "playerLp"
                for key in ("damage", "lpAfter") if on_player else ("incomingDamage", "hpAfter", "destroyed"):
                    right = step[key]
                    step[key] = not right if key == "destroyed" else (0 if right else 1)
                    found = self.finding(record)
                    self.assertEqual((found["field"], found["recorded"], found["expected"]), (key, step[key], right))
                    self.assertIn(f"transactionLog[{k}].details.combat.steps[{i}].{key}", json.dumps(found))
                    step[key] = right

    def test_both_kinds_of_file_give_the_match_back(self):
        for keys in ({"seed": 3}, {"seed": 4, "damage": "classic"}, {"seed": 5, "lp": 500}, {"script": ["pass"] * 5},
                     {"script": ["attack 0", "pass", "forfeit 1"]}):
            events = self.match(quick_start=True, **keys)
            self.assert_imports(scenario_file(events), events)
            self.assert_imports(state_file(events), events)

    def test_a_state_file_tells_the_deployed_cards(self):
        for seed in (1, 2, 1785000000000):
            events = self.match(seed=seed)
            self.assert_imports(state_file(events), events)

    def test_a_state_file_may_stop_in_mid_match(self):
        script = moves(self.match())
        for length in (0, 5, 17, 20):
            events = self.match(script=script[:length], after_script="stop")
            self.assert_imports(state_file(events), events)

    def test_a_changed_step_is_named(self):
        self.assert_every_changed_step_is_found(state_file(self.match(seed=2, lp=8)))

    def test_other_changes_to_a_state_file_are_named(self):
        record = state_file(self.match(seed=2))
        changes = [
            ("lifepoints", lambda r: r["players"][0].update(lifepoints=99)),
            ("currentHp", lambda r: next(filter(None, r["players"][1]["battlefield"])).update(currentHp=99)),
            ("winnerIndex", lambda r: r["outcome"].update(winnerIndex=None)),
            ("victoryType", lambda r: r["outcome"].update(victoryType="forfeit")),
            ("turnNumber", lambda r: r["outcome"].update(turnNumber=0)),
            ("outcome", lambda r: r.pop("outcome")),
            ("playerIndex", lambda r: r["transactionLog"].insert(1, {"action": {"type": "pass", "playerIndex": 0}})),
            ("move", lambda r: r["transactionLog"].insert(1, {"action": {"type": "pass", "playerIndex": 1}})),
            ("type", lambda r: r["transactionLog"].append({"action": {"type": "pass", "playerIndex": 1}})),
            ("defendingColumn", lambda r: first_attack(r)["action"].update(defendingColumn=9)),
            ("totalLpDamage", lambda r: first_attack(r)["details"]["combat"].update(totalLpDamage=99)),
            ("target", lambda r: first_attack(r)["details"]["combat"]["steps"].append({"target": "?"}))]
        for field, change in changes:
            changed = copy.deepcopy(record)
            change(changed)
            self.assertEqual(self.finding(changed)["field"], field)

    def test_changes_to_a_scenario_file_are_named(self):
        record = scenario_file(self.match(quick_start=True))
        self.assertEqual(self.finding({**record, "turnCount": 0})["expected"], record["turnCount"])
        self.assertIn("not over", self.finding({**record, "actions": record["actions"][:-1]})["message"])
        record["actions"][1]["cardId"] = "a::b::c::7::0"
        self.assertEqual(self.finding(record)["field"], "cardId")
        record["actions"][1]["cardId"] = "redacted"
        self.assertIn("actions[1].cardId", self.expect(2, "verify", self.write("bad.json", record)).stderr)

    def test_other_boards_are_refused(self):
        record = state_file(self.match())
        for key, value in (("specVersion", "2.0"), ("rows", 3), ("columns", 5), ("maxHandSize", 5), ("initialDraw", 9),
                           ("modeClassicDeployment", False), ("modeSpecialStart", {"enabled": True})):
            path = self.write("other.json", {**record, "params": {**record["params"], key: value}})
            self.assertIn(f"params.{key}", self.expect(2, "verify", path).stderr)

    @unittest.skipUnless(REAL.is_dir(), "the game's own files are not here")
    def test_the_games_own_files(self):
        for name, result in (("scenario-classic", (0, "lp", 13, [20, 0])), ("state-cumulative", (0, "lp", 13, [10, 0])),
                             ("state-classic-passes", (1, "passes", 20, [29, 22]))):
            path = REAL / f"{name}.json"
            end = parse_lines(self.expect(0, "run", "--events", path).stdout)[-1]
            self.assertEqual((end["winner"], end["reason"], end["turns"], end["lp"]), result)
            self.expect(0, "verify", path)
        self.assert_every_changed_step_is_found(json.loads((REAL / "state-cumulative.json").read_text()))


if __name__ == "__main__":
    main()
