"""A race against a friend.

These are the words for a race, in which two players each play the same field.
"""

from ..rules.race import STAGES, Race, Run, has_won, leads
from . import playing
from .voice import Phrase, Words

# Note: The player, beside their lane.
YOU = Phrase("You")
# Note: The friend whom the player races. Keep it short.
RIVAL = Phrase("Rival")
STANDINGS = {
    True: Phrase("You are ahead."),
    False: Phrase("You are behind."),
    None: Phrase("You are tied."),
}
TITLES = {
    True: Phrase("You won the race"),
    False: Phrase("You lost the race"),
    None: Phrase("A tie"),
}
# Note: It stands in place of the time of a player who lost. Keep it short.
_HIT_A_MINE = Phrase("hit a mine, {share} open")
_TO_BEAT = Phrase("Clear this field before your rival did. Your clock starts with your first move.")
_TO_PASS = Phrase("Your rival hit a mine with {share} of the field open. Go further to win.")
_TIME_TO_BEAT = Phrase("Time to beat: {time}.")
_FRESH = Phrase("Your rival gets this same field. Play when you like, then send your result.")
SEEN = Phrase("You have played this field before, which counts as help.")
NO_RIVAL_YET = Phrase("Send your result, and open your rival’s to see who won.")
_LED_THROUGHOUT = {
    True: Phrase("You led all the way."),
    False: Phrase("Your rival led all the way."),
}
_TOOK_THE_LEAD = {
    True: Phrase("You took the lead at {time}, {share} of the way, and kept it."),
    False: Phrase("Your rival took the lead at {time}, {share} of the way, and kept it."),
}
_HELP = {
    (False, False): Phrase("Neither of you had help."),
    (True, False): Phrase("You had help, and your rival had none."),
    (False, True): Phrase("Your rival had help, and you had none."),
    (True, True): Phrase("You both had help."),
}
_RIVAL_HAD_HELP = Phrase("Your rival had help.")
_RUNS = Phrase("You: {own}. Rival: {rival}.")

# Note: A narrow button.
SEND_RESULT = Phrase("Send result")
# Note: A narrow button.
REMATCH = Phrase("Rematch")
# Note: A button that plays the race's field again. Keep it short.
PLAY_FIELD = Phrase("Same field")
NEW_RACE = Phrase("Race a friend on a new field")
NEW_RACE_HELP = Phrase(
    "You both get the same field, which neither has seen. Play when you like: the quicker wins."
)
INVITE = Phrase("Invite your rival")
CHALLENGE = Phrase("Challenge a friend")
RESULT = Phrase("Send your result")
# Note: From here on, a player writes to a friend: use the familiar form.
_RACE_ME = Phrase("Race me at Minesweeper ({board}), on a field that neither of us has seen.")
_BEAT_ME = {
    True: Phrase("I cleared this Minesweeper field in {time}. Can you beat that?"),
    False: Phrase("I hit a mine with {share} of this Minesweeper field open. Can you go further?"),
}
_OUTCOMES = {
    True: Phrase("I won our Minesweeper race. Me: {own}. You: {rival}."),
    False: Phrase("You won our Minesweeper race. Me: {own}. You: {rival}."),
    None: Phrase("Our Minesweeper race is a tie. Me: {own}. You: {rival}."),
}
_I_HAD_HELP = Phrase("I had help.")


def score(run: Run) -> Words:
    """Return one player's result in a race: their time or, if they hit a mine, the share opened."""
    return _time(run.ms) if run.won else _HIT_A_MINE.about(share=_share(len(run.pace)))


def briefing(rival: Run | None) -> Words:
    if rival is None:
        return _FRESH
    goal = _TO_BEAT if rival.won else _TO_PASS.about(share=_share(len(rival.pace)))
    return playing.read_out((), (goal, _RIVAL_HAD_HELP if rival.assisted else None))


def standing(is_ahead: bool | None, rival: Run) -> Words:
    goal = _TIME_TO_BEAT.about(time=_time(rival.ms)) if rival.won else None
    return playing.read_out((), (STANDINGS[is_ahead], goal))


def scores(own: Run, rival: Run) -> Words:
    return _RUNS.about(own=score(own), rival=score(rival))


def story(own: Run, rival: Run) -> Words:
    """Return sentences on how a race went: when the lead last changed, and who had help."""
    changes, lead = leads(own, rival), None
    if changes and has_won(own, rival) is not None:
        is_own, stage, ms = changes[-1]
        overtook = _TOOK_THE_LEAD[is_own].about(time=_time(ms), share=_share(stage))
        lead = overtook if len(changes) > 1 else _LED_THROUGHOUT[is_own]
    return playing.read_out((), (lead, _HELP[own.assisted, rival.assisted]))


def message(race: Race) -> Words:
    """Return the message that a player sends with a race's link, written in the first person."""
    own, rival = race.own, race.rival
    if own is None:
        return _RACE_ME.about(board=playing.board_name(race.start.size))
    words = _BEAT_ME[own.won].about(**_facts(own))
    if rival:
        words = _OUTCOMES[has_won(own, rival)].about(own=score(own), rival=score(rival))
    return playing.read_out((), (words, _I_HAD_HELP if own.assisted else None))


def _facts(run: Run) -> dict[str, Words]:
    return {"time": _time(run.ms), "share": _share(len(run.pace))}


def _time(ms: int) -> Words:
    return lambda say: say.seconds(ms)


def _share(stages: int) -> Words:
    return lambda say: say.percent(stages / STAGES)
