import json
from itertools import chain, count
from pathlib import Path
from random import Random

import pytest

from game.gestures.pointer import Intent, Wish
from game.metrics import Metrics
from game.play.keeper import Keeper
from game.play.sitting import Sitting
from game.records.backup import export_backup, import_backup
from game.records.history import REPLAYS_KEPT, Result, in_order
from game.records.settings import Settings, change_settings, load_settings
from game.records.standings import is_best_time, standing_of
from game.records.vault import MemoryStore, Trouble, Vault
from game.rules import Cause, FormatError, Game, Mode, Origin, Recording, Terms

from .boards import field_of

FIELD = field_of("*.... .*... .....")
WIN, LOSS = (4, 1, 11, 5, 10), (4, 6)
RELEASED = Path(__file__).with_name("released")
TIME = count(1_800_000_000_000, 1000)


class FullStore(MemoryStore):
    def put(self, key, value):
        return False


class Tab(Keeper):
    def __init__(self, store):
        self.troubles = []
        super().__init__(Vault(store, self.troubles.append), "page", lambda: next(TIME))

    def play(self, *cells, terms=Terms()):  # noqa: B008
        sitting = Sitting(Recording(FIELD.size, FIELD), terms, lambda: next(TIME))
        self.begin(sitting)
        for cell in cells:
            sitting.act(Intent(Wish.PRESS, cell))
            self.save(sitting)
        if sitting.game.is_over:
            self.finish(sitting)
        return sitting

    def results(self):
        return in_order(chain.from_iterable(self.history.sheets()))

    def export(self):
        return export_backup(self.vault, self.history).encode()

    def merge(self, data):
        return import_backup(data, self.vault, self.history)


@pytest.fixture
def store():
    return MemoryStore()


def result(won, ms=1000, **terms):
    return Result(
        str(next(TIME)), next(TIME), FIELD.size, Terms(**terms), won, Metrics(ms, 5, 5, 5)
    )


def test_a_save_holds_the_whole_game(store):
    tab, terms = Tab(store), Terms(Mode.NO_GUESS, assisted=True)
    sitting = tab.play(4, 1, 11, terms=terms)
    save = Tab(store).read(tab.slot.name)
    assert (save.recording, save.terms) == (sitting.game.recording(), terms)
    assert save.ms >= sitting.game.ms > 0


def test_flags_are_saved_before_there_is_a_field(store):
    tab, sitting = Tab(store), Sitting(Recording(FIELD.size, None), Terms(), lambda: 0)
    sitting.act(Intent(Wish.TOGGLE_FLAG, 6))
    tab.begin(sitting)
    assert tab.read(tab.slot.name).recording == sitting.game.recording()
    sitting.game.lay(FIELD)
    sitting.act(Intent(Wish.PRESS, 4))
    tab.save(sitting)
    assert tab.read(tab.slot.name).recording == sitting.game.recording()


def test_finishing_removes_every_copy_and_no_other_game(store):
    first, second, other = Tab(store), Tab(store), Tab(store)
    sitting = first.play(4)
    other.play(4)
    second.begin(sitting, taken_from=first.slot.name)
    first.save(sitting)
    sitting.act(Intent(Wish.PRESS, 6))
    second.finish(sitting)
    assert first.ended_elsewhere()
    assert not other.ended_elsewhere()
    assert first.vault.names("game:") == [other.slot.name]


@pytest.mark.parametrize(("origin", "losses"), [(Origin.DAILY, 1), (Origin.DEALT, 0)])
def test_only_a_daily_field_is_lost_by_giving_up(store, origin, losses):
    tab = Tab(store)
    tab.leave(tab.play(4, 1, terms=Terms(origin=origin)), park=False)
    assert ([one.won for one in tab.results()], tab.vault.names("game:")) == ([False] * losses, [])


def test_a_dealt_game_on_a_size_that_cannot_be_dealt_is_damaged(store):
    tab, cramped = Tab(store), Recording(FIELD.size._replace(mines=14), None)
    tab.begin(Sitting(cramped, Terms(), lambda: 0))
    assert (tab.read(tab.slot.name), tab.troubles) == (None, [Trouble.DAMAGED])


def test_two_tabs_keep_each_other_s_results_and_settings(store):
    tabs = Tab(store), Tab(store)
    for game in range(230):
        tabs[game % 2].play(*LOSS)
    change_settings(tabs[0].vault, theme="dark")
    change_settings(tabs[1].vault, clock=False)
    assert len(Tab(store).results()) == 230
    assert len(tabs[0].history.replay_names()) == REPLAYS_KEPT
    assert load_settings(tabs[0].vault) == Settings(theme="dark", clock=False)
    assert all(json.loads(value)["version"] == 1 for value in store.values.values())


@pytest.mark.parametrize(
    "text",
    ["{", "[]", "null", '{"version":"1"}', '{"version":1,"theme":"pink"}', "[" * 100_000],
    ids=range(6),
)
def test_damaged_data_is_set_aside_and_reported(store, text):
    store.put("demineur:settings", text)
    tab = Tab(store)
    change_settings(tab.vault, clock=False)
    assert tab.troubles == [Trouble.DAMAGED]
    assert text in store.values.values()
    assert load_settings(Tab(store).vault) == Settings(clock=False)


def test_newer_data_is_never_overwritten(store):
    newer = {f"demineur:{name}": '{"version":2}' for name in ("settings", "game:a-b", "history:c")}
    store.values |= newer
    tab = Tab(store)
    change_settings(tab.vault, theme="dark")
    tab.play(*WIN)
    assert (tab.parked(), len(tab.results()), tab.troubles) == (None, 1, [Trouble.NEWER])
    assert load_settings(tab.vault).theme == "dark"
    assert newer.items() <= store.values.items()


def test_a_full_store_loses_nothing_while_the_page_lasts(store):
    full = FullStore()
    full.values["demineur:settings"] = "damaged"
    tab = Tab(full)
    tab.play(*WIN)
    change_settings(tab.vault, theme="dark")
    assert tab.troubles == [Trouble.FULL, Trouble.DAMAGED]
    assert full.values == {"demineur:settings": "damaged"}
    assert Tab(store).merge(tab.export()) == (1, 0)


def test_only_fair_games_count():
    unfair = [
        result(True, 1, assisted=True),
        result(False, origin=Origin.PRACTICE),
        result(True, 1, origin=Origin.IMPORTED),
    ]
    games = [result(True, 900), *unfair, result(True, 700), result(False, 5), result(True, 800)]
    standing = standing_of(games)
    assert (standing.played, standing.streak, standing.best_streak) == (4, 1, 2)
    assert [best.metrics.ms for best in standing.best_times()] == [700, 800, 900]
    assert [game.metrics.ms for game in games if is_best_time(game, games)] == [700]
    assert is_best_time(result(True, 2000, mode=Mode.NO_GUESS), games)


def test_the_trend_stays_small_and_covers_every_win():
    trend = standing_of(result(True, ms) for ms in range(1000)).trend()
    assert (len(trend), sum(period.wins for period in trend), trend[0].mean_ms) == (20, 1000, 24)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_backup_merges_without_duplicates(store, encoding):
    home, away = Tab(store), Tab(MemoryStore())
    home.play(*WIN)
    unfinished = home.play(4)
    change_settings(home.vault, theme="dark", language="fr")
    away.play(*LOSS)
    change_settings(away.vault, language="en")
    data = json.dumps(json.loads(home.export()), indent=2).encode(encoding)
    assert [away.merge(data), away.merge(data)] == [(1, 0), (0, 1)]
    assert [one.won for one in away.results()] == [True, False]
    assert [save.recording for save in away.others().values()] == [unfinished.game.recording()]
    assert load_settings(away.vault) == Settings(theme="dark", language="en")


def test_a_backup_does_not_bring_a_finished_game_back(store):
    tab = Tab(store)
    sitting = tab.play(4)
    backup = tab.export()
    sitting.act(Intent(Wish.PRESS, 6))
    tab.finish(sitting)
    tab.merge(backup)
    assert tab.vault.names("game:") == []


def test_a_fuzzed_backup_is_taken_whole_or_not_at_all():
    data, random, causes = (RELEASED / "backup-1.json").read_bytes(), Random(1), set()
    for _ in range(1500):
        at, store = random.randrange(len(data)), MemoryStore()
        patch = random.choice([b"", b"2", b"null", b"[]", b'"', b"-", b"{}", b"1e9"])
        try:
            Tab(store).merge(data[:at] + patch + data[at + random.randint(0, 4) :])
        except FormatError as refusal:
            causes.add(refusal.cause)
            assert not store.values
        else:
            tab = Tab(store)
            tab.export()
            assert not tab.troubles
    assert Cause.BACKUP_DAMAGED in causes
    with pytest.raises(FormatError) as refusal:
        Tab(MemoryStore()).merge(data.replace(b'"version":1', b'"version":2', 1))
    assert refusal.value.cause is Cause.BACKUP_NEWER


@pytest.mark.parametrize("source", ["storage-1.json", "backup-1.json"])
def test_what_version_1_stored_still_opens_whole(store, source):
    tab, data = Tab(store), (RELEASED / source).read_bytes()
    if source.startswith("backup"):
        tab.merge(data)
    else:
        store.values |= json.loads(data)
    won, lost = tab.results()
    assert (won.won, won.size, won.metrics[1:], lost.terms.assisted) == (
        True,
        (5, 3, 2),
        (5, 5, 5),
        True,
    )
    assert Game.replay(tab.history.replay(won.replay_name)).status == "won"
    assert [move.cell for move in tab.read(tab.parked()).recording.moves] == [4, 1]
    assert load_settings(tab.vault) == Settings(
        "fr", "dark", 32, 500, False, False, "expert", "no-guess"
    )
    assert not tab.troubles
