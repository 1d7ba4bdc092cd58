"""Carrying a change of a scenario into the file that it came from."""

import tomllib
from pathlib import Path

from msgspec import Struct

from nagashi.files.base.editing import UNKNOWN, Original, edited
from nagashi.files.scenarios.scenario_file import FORMAT, scenario_text
from nagashi.training.scenarios.scenario import Scenario


class OpenedScenario(Struct, frozen=True):
    file: Original
    scenario: Scenario

    @classmethod
    def at(cls, path: Path, scenario: Scenario) -> "OpenedScenario":
        return cls(Original.read(path, FORMAT), scenario)

    def replace_with(self, scenario: Scenario) -> Path:
        before, after = (tomllib.loads(scenario_text(each)) for each in (self.scenario, scenario))
        del before["built"]  # the file may hold wishes alone, or a hand that they have outdated
        if before["rules"] != after["rules"]:
            before["rules"] = UNKNOWN
        if any(before.get(key) != after.get(key) for key in ("seat", "turns_left")):
            before["turns_of"] = UNKNOWN  # left out, it follows the seat
        return self.file.replaced(edited(self.file.text, before, after), FORMAT).path
