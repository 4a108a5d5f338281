"""The promises of `docs/storage.md`, held over any order of tabs, frames, links and backups.

The model knows only what a player could: the furthest that each game got, and what became of it.
"""

from collections import Counter
from random import Random

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from game.deal.classic import draw_field
from game.deal.no_guess import field_of_day
from game.formats.boards import write_position
from game.learn.spacing import DAY_MS, wait_ms
from game.play.saving.waiting import MOST_WAITING
from game.play.table import Table
from game.records.books import DRILLS
from game.records.editor_work import Editor
from game.rules import Origin, Size
from game.solver.pausable import finish

from .browser import Browser, Time, link_to
from .test_learning import miss, solve

BOARD = Size(8, 8, 14)
FIELDS = [draw_field(BOARD, 0, Random(seed)) for seed in range(12)]
OWNERS = {"page": "", "frame": "", "linked frame": link_to(FIELDS[0], 0)}
picks = st.integers(0, 99)
has_tabs = precondition(lambda self: self.tabs)


def opened(game):
    return game.size.cells - game.size.mines - game.safe_left


class Player(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.time = Time()
        self.browsers = [Browser(self.time), Browser(self.time)]
        # Each of these is by browser and game.
        self.furthest, self.owners = {}, {}
        self.let_go, self.helped, self.given_up = set(), set(), set()
        self.results, self.drawings = {}, []

    @property
    def tabs(self):
        return [tab for browser in self.browsers for tab in browser.tabs]

    def front(self, pick):
        tab = self.tabs[pick % len(self.tabs)]
        if tab.is_frozen:
            tab.thaw()
        return tab

    def live(self, pick):
        tab = self.front(pick)
        tab.run("back-to-game")
        return tab

    @initialize()
    def first_visit(self):
        self.browsers[0].open(board=BOARD.code).play(2)

    @precondition(lambda self: len(self.tabs) < 5)
    @rule(which=st.sampled_from([0, 0, 1]), owner=st.sampled_from(["page", "page", *OWNERS]))
    def open(self, which, owner):
        self.browsers[which].open(owner, board=BOARD.code, fragment=OWNERS[owner])

    @has_tabs
    @rule(pick=picks, turns=st.integers(1, 6))
    def play(self, pick, turns):
        self.live(pick).play(turns)

    @has_tabs
    @rule(pick=picks, wins=st.booleans())
    def finish(self, pick, wins):
        tab = self.live(pick).play(1)
        key = tab.browser, tab.live.id
        if not tab.game.is_over:
            result = (tab.win() if wins else tab.lose()).live.result
            assert not (result.conditions.are_fair and key in self.helped)
            assert tab.history.replay_names()[-1] == result.replay_name

    @has_tabs
    @rule(pick=picks, regrets=st.booleans(), reloads=st.booleans())
    def restart(self, pick, regrets, reloads):
        tab = self.live(pick)
        live, board = tab.live, tab.board
        is_shared = any(other is not tab and other.live.id == live.id for other in tab.browser.tabs)
        tab.run("new-game")
        if regrets and live.needs_saving:
            if reloads and not is_shared and tab.owner != "linked frame":
                tab.reload()
            tab.run("undo")
            assert tab.board == board
        elif live.conditions.origin is not Origin.DAILY:
            self.let_go.add((tab.browser, live.id))
            if live.is_unfinished and live.conditions.are_fair and live.game.turns > 1:
                self.given_up.add((tab.browser, live.id))

    @has_tabs
    @rule(pick=picks)
    def reload(self, pick):
        tab = self.front(pick)
        is_finished_here = tab.live.game.is_over and tab.owner != "linked frame"
        if tab.scene not in ("game", "analyse") or tab.live.needs_saving or is_finished_here:
            shown = tab.scene, tab.board
            assert (tab.reload().scene, tab.board) == shown
        else:
            tab.reload()

    @has_tabs
    @rule(pick=picks, freezes=st.booleans())
    def close_or_freeze(self, pick, freezes):
        tab = self.tabs[pick % len(self.tabs)]
        if not freezes:
            tab.close()
        elif not tab.is_frozen:
            tab.freeze()

    @has_tabs
    @rule(pick=picks, field=st.sampled_from(FIELDS), kind=st.sampled_from(["play", "watch"]))
    def follow_a_link(self, pick, field, kind):
        self.front(pick).follow(field, 0, kind=kind)

    @has_tabs
    @rule(pick=picks, peeks=st.booleans())
    def take_the_daily(self, pick, peeks):
        tab = self.front(pick)
        if tab.owner == "page":
            if peeks:
                tab.follow(field_of_day(self.time.day()), 119, kind="watch")
            tab.run("daily")
            assert not (peeks and tab.conditions.are_fair)

    @has_tabs
    @rule(pick=picks, by_position=st.booleans())
    def take_help(self, pick, by_position):
        tab = self.live(pick).play(1)
        if not tab.game.is_over and tab.conditions.are_fair:
            self.helped.add((tab.browser, tab.live.id))
            if by_position:
                tab.paste(write_position(tab.game.position()))
            tab.run("hint")

    @has_tabs
    @rule(pick=picks, which=picks, drops=st.booleans())
    def use_the_list(self, pick, which, drops):
        tab = self.live(pick)
        if tab.waiting:
            save = tab.waiting[which % len(tab.waiting)]
            tab.run("drop" if drops else "resume", save.id)
            if not drops:
                assert opened(tab.game) == save.opened
            elif save.conditions.origin is not Origin.DAILY:
                self.let_go.add((tab.browser, save.id))

    @has_tabs
    @rule(pick=picks)
    def take_back(self, pick):
        self.live(pick).do(Table.run, "take-back")

    @has_tabs
    @rule(giver=picks, taker=picks)
    def carry_a_backup(self, giver, taker):
        source, target = self.front(giver), self.front(taker)
        saves = source.saves
        target.merge(source.export())
        self.let_go |= {(target.browser, game) for at, game in self.let_go if at is source.browser}
        for save in saves:
            key = target.browser, save.id
            if save.conditions.assisted:
                self.helped.add(key)
            if save.turns > 1:
                self.note(key, save.opened, save.owner)

    @rule(days=st.sampled_from([-400, -1, -0.01, 0.01, 1, 400]))
    def move_the_clock(self, days):
        self.time.clock_error_ms = days * DAY_MS

    @rule(hours=st.sampled_from([-13, 0, 13]))
    def travel(self, hours):
        self.time.zone_hours = hours

    @has_tabs
    @rule(
        pick=picks,
        course=st.sampled_from(["drills", "puzzles"]),
        takes_hint=st.booleans(),
        answer=st.sampled_from([solve, miss]),
    )
    def learn(self, pick, course, takes_hint, answer):
        tab = self.front(pick).run("learn").run(course)
        if tab.scene == course:
            before = DRILLS.read(tab.table.storage)
            answer(tab.run("hint").reload() if takes_hint else tab)
            after = DRILLS.read(tab.table.storage)
            if takes_hint or answer is miss:
                assert all(after[name].run <= drill.run for name, drill in before.items())
            now = self.time.epoch_ms()
            assert all(wait_ms(drill, now) <= 21 * DAY_MS for drill in after.values())

    @has_tabs
    @rule(pick=picks, cell=st.integers(0, 2), from_a_link=st.booleans())
    def draw_a_position(self, pick, cell, from_a_link):
        tab = self.front(pick)
        tab.paste(f"H{cell}H/HHH") if from_a_link else tab.run("analyse").flag(cell)
        self.drawings.append((tab.browser, tab.board))

    @has_tabs
    @rule(pick=picks)
    def go_back(self, pick):
        if (tab := self.front(pick)).at:
            tab.back()

    def note(self, key, cells, owner):
        self.furthest[key] = max(cells, self.furthest.get(key, 0))
        self.owners.setdefault(key, owner)

    @invariant()
    def promises_hold(self):
        for tab in self.tabs:
            table = tab.table
            assert not {"DAMAGED", "NEWER", "REFUSAL"} & set(tab.screen.notices)
            assert tab.board == table.scene.display().position.looks
            if tab.live.game.turns > 1 and tab.live.needs_saving:
                self.note((tab.browser, tab.live.id), opened(tab.game), tab.owner)
            undo = tab.screen.around.undo
            if "CROWDED" in tab.screen.notices and undo:
                assert len(tab.waiting) >= MOST_WAITING - 1
                self.let_go.add((tab.browser, undo.id))
        for browser in self.browsers:
            self.check(browser)

    def check(self, browser):
        """Through a copy of the store, so that looking changes nothing."""
        copy = Browser(self.time)
        copy.store.values = dict(browser.store.values)
        visitor = copy.open("visitor")
        results = visitor.results
        saves = {save.id: save for save in visitor.saves}
        counted = Counter(result.game for result in results if result.conditions.origin.is_unseen)
        finished = {result.game for result in results if not result.given_up}
        assert set(counted.values()) <= {1}
        assert not [result for result in results if result.given_up and result.conditions.day]
        assert not finished & set(saves)
        for result in finish(visitor.full_history.results()):
            assert result.given_up or self.results.setdefault(result.id, result) == result
        editor = Editor(visitor.table.storage)
        while editor.step(backwards=False):
            pass
        reachable = {editor.position.looks}
        while editor.step(backwards=True):
            reachable.add(editor.position.looks)
        assert {board for at, board in self.drawings if at is browser} <= reachable
        for (owner, game), cells in self.furthest.items():
            key = owner, game
            if owner is not browser or game in finished:
                continue
            if game not in saves:
                assert key in self.let_go
                assert game in counted or key not in self.given_up
            elif key not in self.let_go:
                assert saves[game].opened >= cells
                assert saves[game].owner == self.owners[key]
                assert saves[game].conditions.assisted or key not in self.helped


TestPromises = Player.TestCase
# Shrinking takes minutes, and the steps of a failure are printed anyway.
TestPromises.settings = settings(max_examples=60, stateful_step_count=50, phases=[Phase.generate])
