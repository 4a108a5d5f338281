"""The synthesised sounds."""

import pytest

from game.play.display import Cheer
from game.play.sounds import RATE, Instrument, notes_of_cheer, notes_of_move, samples_of
from game.rules import Change, Look

SAMPLES = {instrument: samples_of(instrument) for instrument in Instrument}


@pytest.mark.parametrize("instrument", Instrument)
def test_a_note_is_loud_and_starts_and_ends_without_a_click(instrument):
    wave = SAMPLES[instrument]
    assert 0.7 < max(map(abs, wave)) <= 1
    assert (wave[0], wave[-1]) == (0, 0)


@pytest.mark.parametrize("cheers", [*([one] for one in Cheer), [Cheer.WON, Cheer.BEST_TIME]])
def test_no_tune_clips_even_over_the_move_that_caused_it(cheers):
    notes = [note for cheer in cheers for note in notes_of_cheer(cheer)]
    mix = [0.0] * (3 * RATE)
    for instrument, semitones, seconds, volume in (*notes, *notes_of_move([Change(0, 1)])):
        wave, rate = SAMPLES[instrument], 2 ** (semitones / 12)
        for n in range(int((len(wave) - 1) / rate)):
            mix[int(seconds * RATE) + n] += volume * wave[int(n * rate)]
    assert 0.2 < max(map(abs, mix)) < 1


def test_each_number_has_its_own_note_and_an_opening_a_run():
    pitches = [notes_of_move([Change(0, number)])[0].semitones for number in range(1, 9)]
    assert pitches == sorted(set(pitches))
    assert len(notes_of_move([Change(cell, 0, ring=cell) for cell in range(4)])) == 4
    assert notes_of_move([Change(0, Look.FLAG)]) != notes_of_move([Change(0, Look.COVERED)])
    assert notes_of_move([Change(0, Look.EXPLODED)]) == []
