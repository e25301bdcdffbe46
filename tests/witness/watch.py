"""Finding the settled moments: as a line ends, as a turn begins, and while a choice waits."""

from collections import Counter
from itertools import takewhile
from math import inf

from piggy_bank.rules.game import Phase
from tests.witness import practice, table, words
from tools.harness.sight import look

GLANCE_EVERY = 30
"""Frames."""
SETTLING = 1.0
"""Seconds for things to stop moving once a choice is offered."""


class Witness:
    def __init__(self, puppet):
        self.puppet, puppet.on_frame = puppet, self._each_frame
        self.checked = Counter()
        """How often each kind of moment has been checked, so that a test can show it was."""
        self._line = self._turn = None
        self._last_word = inf
        self._tapped = None, None
        self._problems, self._frames, self._sights = 0, 0, []

    def play_until(self, goal, pick):
        """As the puppet does, but each choice is looked over before it is made."""

        def look_and_pick(_):
            self.puppet.wait(SETTLING)
            self._check_choice()
            self._tapped = pick(self.puppet.ways_on()), words.game_of(self.puppet)
            return self._tapped[0]

        self.puppet.play_until(goal, look_and_pick)

    def _each_frame(self):
        puppet = self.puppet
        scene = puppet.app.director.scene
        line, now = scene.voice.saying, puppet.context.trace.now
        if line is not self._line:
            self._line, self._last_word = line, now + line.seconds if line else inf
        if now >= self._last_word:
            self._last_word = inf
            self.checked[words.check(line, look(puppet), puppet)] += 1
        self._frames += 1
        if puppet.scene == "practice" and self._frames % GLANCE_EVERY == 0:
            self._glance()
        if puppet.scene == "round_end" and self._frames % GLANCE_EVERY == 0:
            table.check_the_cleared_pile(look(puppet))
        if puppet.scene == "table" and (turn := scene.game) is not self._turn:
            # The rules have just moved on, and the screen still shows the position before.
            before, self._turn = self._turn, turn
            in_play = before and before.phase is Phase.PLAY and turn.phase is not Phase.DEAL
            if in_play and before.turn not in table.people(puppet):
                table.check_position(look(puppet), puppet, before)
                self.checked["pig's turn"] += 1

    def _glance(self):
        """Remember what is shown between a problem's setting out and its question."""
        problems = len(self.puppet.records("activity"))
        if problems != self._problems:
            self._problems, self._sights = problems, []
        if self._sights is not None:
            self._sights.append(look(self.puppet))

    def _said_since_the_problem_began(self):
        records = reversed(self.puppet.records("activity", "say"))
        return [r["text"] for r in takewhile(lambda r: r["kind"] == "say", records)][::-1]

    def _check_choice(self):
        puppet = self.puppet
        sight, ways = look(puppet), puppet.ways_on()
        practice.check_answers(sight, puppet)
        practice.check_the_light(sight, puppet)
        if puppet.scene == "practice":
            if "hint" in puppet.targets and self._sights is not None:
                sights, self._sights = [*self._sights, sight], None
                said = self._said_since_the_problem_began()
                self.checked[practice.check_problem(sights, said, puppet)] += 1
            practice.check_the_stars(sight, puppet)
            if "done" in ways:
                practice.check_the_bell(sight, puppet)
        elif puppet.scene in ("table", "tutorial") and ways[0].startswith("card-"):
            game, (tapped, tapped_in) = words.game_of(puppet), self._tapped
            again = tapped_in is game and tapped.startswith("card-")
            second_look = game.hand[int(tapped[-1])] if again else 0
            table.check_position(sight, puppet, game, second_look)
            table.check_hand(sight, puppet, game)
            self.checked["person's turn"] += 1
        elif puppet.scene == "table":
            self.checked[table.check_question(sight, puppet)] += 1
        elif puppet.scene == "winner":
            table.check_winner(sight, puppet)
            self.checked["winner"] += 1
