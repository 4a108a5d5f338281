"""Packs a race between two players into bytes, for links and storage, and unpacks it.

The bytes have no version number: the link or the stored record that holds them has it.
"""

from itertools import accumulate, pairwise

from ..rules import Level, Mode, first_move_only
from ..rules.race import STAGES, Race, Run
from .byte_reader import ByteReader
from .packed import pack, unpack, varints

_DEALS = (
    (Mode.CLASSIC, Level.ANY),
    *((Mode.NO_GUESS, level) for level in (Level.ANY, Level.EASY, Level.MEDIUM, Level.HARD)),
)
_NOT_RUN, _UNAIDED, _ASSISTED = range(3)


def pack_race(race: Race) -> bytes:
    values = [_DEALS.index((race.mode, race.level if race.mode is Mode.NO_GUESS else Level.ANY))]
    for run in (race.rival, race.own):
        if run:
            values += (_ASSISTED if run.assisted else _UNAIDED, run.ms, len(run.pace))
            values += (later - earlier for earlier, later in pairwise((0, *run.pace)))
        else:
            values.append(_NOT_RUN)
    return varints(values) + pack(race.start)


def unpack_race(data: bytes) -> Race:
    reader = ByteReader(data, "Démineur")
    deal, runs = reader.varint(), (_read_run(reader), _read_run(reader))
    start = unpack(data[reader.offset :], most_moves=1)
    if deal >= len(_DEALS) or not start.field or start != first_move_only(start):
        raise reader.damaged()
    return Race(start, *_DEALS[deal], *runs)


def _read_run(reader: ByteReader) -> Run | None:
    if (kind := reader.varint()) == _NOT_RUN:
        return None
    ms, stages = reader.varint(), reader.varint()
    pace = tuple(accumulate(reader.varint() for _ in range(min(stages, STAGES))))
    if kind > _ASSISTED or stages > STAGES or max(pace, default=0) > ms:
        raise reader.damaged()
    return Run(ms, kind == _ASSISTED, pace)
