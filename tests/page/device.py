"""A browser in small: a Desk, and storage that treats its replies as the page's storage does."""

import json
from base64 import b64encode
from random import Random

from pyrules.bridge import respond
from pyrules.dice.rolling import random_dice
from pyrules.page.desk import Desk

STEPS_NEAR = 3


class Device:
    def __init__(self, seed=0):
        self.desk = Desk(random_dice(Random(seed)))
        self.records = {}
        self.key = None
        self.fetched = 0

    @property
    def state(self):
        return self.desk.state

    def ask(self, op, **arguments):
        reply = json.loads(json.dumps(respond(self.desk, {"op": op, **arguments})))
        if "step" in reply.get("error", {}):
            self.fetched += 1
            self.do("saves.steps", texts=[self.records[self.key]["steps"][reply["error"]["step"]]])
            return self.ask(op, **arguments)
        if "save" in reply:
            self._store(reply["save"])
        return reply

    def do(self, op, **arguments):
        reply = self.ask(op, **arguments)
        assert "error" not in reply, reply["error"]
        return reply["result"]

    def end_turns(self, count=1):
        for _ in range(count):
            self.do("play.act", command={"action": "end_turn"})
        return self

    def roll(self, expression="d1000"):
        return self.ask(
            "play.act", command={"action": "roll", "inputs": {"expression": expression}}
        )

    def stored(self, key, *, whole=False):
        record = self.records[key]
        cursor = record["about"]["cursor"]
        steps = [s for n, s in record["steps"].items() if whole or abs(n - cursor) <= STEPS_NEAR]
        return {"head": record["head"], "pieces": list(record["pieces"].values()), "steps": steps}

    def reload(self):
        self.desk = Desk(self.desk.dice)
        self.do("saves.open", key=self.key, stored=self.stored(self.key))

    def link(self, audience="players"):
        return self.do("sharing.link", site="", audience=audience)["link"]

    def file(self):
        return self.do("sharing.file", attachments={})["text"]

    def open_link(self, text):
        return self._place(self.do("arrivals.link", text=text), from_file=False)

    def open_file(self, text):
        arrival = self.do("arrivals.file", base64=b64encode(text.encode()).decode())
        return arrival if "backup" in arrival else self._place(arrival, from_file=True)

    def _place(self, arrival, *, from_file):
        keys = [k for k, r in self.records.items() if arrival.items() <= r["about"].items()]
        for whole in (False, True):
            relatives = [{"key": key, "stored": self.stored(key, whole=whole)} for key in keys]
            placed = self.do("arrivals.place", relatives=relatives, from_file=from_file)
            if placed["relation"] != "unsure":
                break
        return placed

    def _store(self, save):
        if save["opening"]:
            self.key = save["opening"]["key"] or f"record {len(self.records)}"
            self.records.setdefault(self.key, {"steps": {}})["pieces"] = {}
        record = self.records[self.key]
        assert not record["steps"].keys() & dict(save["steps"]).keys(), "a step was stored twice"
        record["steps"] |= dict(save["steps"])
        record["pieces"] = {i: p for i, p in record["pieces"].items() if i not in save["gone"]}
        record["pieces"] |= dict(save["pieces"])
        record |= {"head": save["head"], "about": save["about"]}
