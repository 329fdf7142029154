"""A link's results are set beside the player's own. No browser is needed for this."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Annotated, Any, NamedTuple

from game.core.dailies.days import Day, daily_name
from game.core.dailies.log import DailyLog
from game.core.lists.wordlists import refuse_denied
from game.core.play.addresses import daily_route
from game.core.play.manifest import DailyPuzzle, Manifest, dailies_of
from game.core.play.new_games import NewGames
from game.core.play.profile import Profile
from game.core.play.rivals.people import Person, is_me, myself
from game.core.play.rivals.replies import NOTES, RIVALS, meeting_of
from game.core.play.rivals.tallies import Match, Meeting, Tally, match_name
from game.core.play.scorecards import Line
from game.core.saves.codec import Count
from game.core.saves.links import LinkError, LinkFormat
from game.core.saves.routes import Route

ALTERED = "That result has been altered: its moves do not give its score."


class DayResults(NamedTuple):
    who: Person
    day: Day
    scores: Annotated[Mapping[str, Count], range(20)]  # by daily
    proofs: Mapping[str, str] = {}  # the challenge code of each daily whose link holds its moves


DAYS = LinkFormat("day", DayResults, rules=1)


class Row(NamedTuple):
    label: str
    mine: str
    theirs: str
    lead: int = 0
    to_play: Route | None = None  # where the player has yet to


class Claim(NamedTuple):
    """A claim is a score that its game can check, by playing the moves again."""

    new: NewGames[Any]
    code: str
    score: int
    day: int | None
    puzzle: str = ""

    def check(self) -> Iterator[None]:
        """Pauses after each move, and raises `LinkError` unless the claim is true."""
        is_true = False
        for card in self.new.replayed(self.code):  # The last card decides.
            is_true = card.score == self.score and self.puzzle in ("", card.puzzle)
            yield
        if not (is_true and (self.day is None or self.new.holds_daily(self.code, self.day))):
            raise LinkError(ALTERED)


class Comparison(NamedTuple):
    """The player is on the left. One who opens two others' reply sees the challenger there."""

    left: Person | None  # None is the player.
    right: Person
    totals: tuple[int, int]
    rows: list[Row]
    claims: list[Claim]
    meeting: Meeting | None
    day: int | None
    game: Manifest | None = None  # A day's results have none.


def of_reply(route: Route, profile: Profile, games: Sequence[Manifest]) -> Comparison:
    name, answer, challenge = NOTES.read(route.query["r"])
    game = next((each for each in games if each.name == name), None)
    if game is None or challenge is None or challenge.card.puzzle != answer.card.puzzle:
        raise LinkError("This link is damaged: it does not hold two results of one game.")
    shown = (line.word for line in (*answer.card.lines, *challenge.card.lines))
    refuse_denied(shown, profile.words, is_list=True)
    new, day = game.load_rules().new_games(profile), challenge.card.day
    claim = Claim(new, route.query.get("c", ""), answer.card.score, day, answer.card.puzzle)
    claims = [claim] if new.proves_scores else []
    mine, theirs = (answer, challenge) if is_me(answer.who, profile.store) else (challenge, answer)
    totals = mine.card.score, theirs.card.score
    if not is_me(mine.who, profile.store):  # The words stay hidden, as this player may want a go.
        return Comparison(mine.who, theirs.who, totals, [], claims, None, day, game)
    row_of = _own_words_row if new.proves_scores else _dealt_word_row
    rows = [row_of(*pair) for pair in zip_longest(mine.card.lines, theirs.card.lines)]
    meeting = meeting_of(name, mine.card, theirs, day)
    return Comparison(None, theirs.who, totals, rows, claims, meeting, day, game)


def of_day(route: Route, profile: Profile, games: Sequence[Manifest]) -> Comparison:
    (who, day, scores, proofs), today = DAYS.read(route.query["results"]), profile.clock.today()
    if is_me(who, profile.store):
        raise LinkError("That link holds your own results. It is for your friends to open.")
    if not min(1, today) <= day <= today + 1:  # The sender may be further east.
        raise LinkError("That link is for a day that has no puzzles, or not yet.")
    rows, claims, matches, both = [], [], {}, []
    for daily in (each for each in dailies_of(games) if each.name in scores):
        attempt = DailyLog(profile.store, daily.name).get(day)
        match = Match(daily.name, scores[daily.name], attempt.score if attempt else None, day)
        row = score_row(daily.title, match)
        can_play = match.mine is None and day <= today
        rows.append(row._replace(to_play=daily_route(daily.name, day, today) if can_play else None))
        both.append(match)
        matches[match_name(daily.name, day)] = match._replace(mine=None)
        if (new := daily.load_rules().new_games(profile)).proves_scores:
            claims.append(Claim(new, proofs.get(daily.name, ""), match.theirs, day))
    won, lost, _ = Tally.of(both)
    return Comparison(None, who, (won, lost), rows, claims, Meeting(who, matches), day)


def day_link(day: int, profile: Profile, games: Sequence[Manifest]) -> tuple[list[str], Route]:
    """Gives a line of text for each daily that the player has finished, and the link to them."""
    scores, proofs, lines = {}, {}, []
    for daily in dailies_of(games):
        attempt = DailyLog(profile.store, daily.name).get(day)
        if attempt is None or attempt.score is None:
            continue
        if daily.load_rules().new_games.proves_scores:
            if not (proof := _proof_of(daily, day, profile)):
                continue
            proofs[daily.name] = proof
        scores[daily.name] = attempt.score
        lines.append(f"{daily.title}: {attempt.score:,}")
    code = DAYS.write(DayResults(myself(profile.store), day, scores, proofs), 0)
    return lines, Route(RIVALS, {"results": code})


def score_row(label: str, match: Match) -> Row:
    if match.mine is None:
        return Row(label, "–", f"{match.theirs:,}")
    return Row(label, f"{match.mine:,}", f"{match.theirs:,}", match.mine - match.theirs)


def _proof_of(daily: DailyPuzzle, day: int, profile: Profile) -> str:
    """A run that was abandoned, or that is no longer kept, cannot be proved."""
    rules = daily.load_rules()
    state, new = rules.saved.load(profile.store, daily_name(day)), rules.new_games(profile)
    return str(new.challenge_code(state, state.score)) if state and new.scorecard(state) else ""


def _dealt_word_row(*lines: Line | None) -> Row:
    """In a Speed Round, one player may have reached words that the other did not."""
    mine, theirs = (str(line.points) if line else "–" for line in lines)
    return Row(next(line.word for line in lines if line), mine, theirs, _lead(*lines))


def _own_words_row(*lines: Line | None) -> Row:
    """Where the moves are the players' own, so are the words."""
    mine, theirs = (line.word if line else "–" for line in lines)
    return Row("", mine, theirs, _lead(*lines))


def _lead(*lines: Line | None) -> int:
    mine, theirs = (line.points if line else 0 for line in lines)
    return mine - theirs
