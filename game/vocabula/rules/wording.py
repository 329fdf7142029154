"""What Vocabula says."""

from typing import Literal

from game.core.dailies.story import sign_of, story
from game.core.words.pack import Pack
from game.core.words.stems import leaks
from game.vocabula.rules import topics
from game.vocabula.rules.choices import Choices
from game.vocabula.rules.matching import Matches
from game.vocabula.rules.round import Outcome, Round, Shortfall

Mark = Literal["perfect", "solved", "hinted", "skipped"]

SHORTFALLS: dict[Shortfall, str] = {
    "switched off": "Online topics are off, so our own words fill this round.",
    "unreachable": "The word service did not answer, so our own words fill this round.",
    "too few": "Too few words were found, so our own words fill this round.",
}


def what_matches(choices: Choices, matches: Matches, *, online: bool) -> str:
    count = len(matches.exact)
    found = {0: "No words match", 1: "1 word matches"}.get(count, f"{count:,} words match")
    if choices.typed and count:
        found += f" in {' and '.join(map(str.title, matches.topics))}"
    if not matches.loosened:
        return f"{found}."
    if choices.typed and online:
        return f"{found}, so we will look online."
    return f"{found}, so we will loosen the {' and the '.join(matches.loosened)}."


def shortfall(state: Round) -> str:
    """A shortfall is told once, with the first word that is not a warm-up."""
    is_first = state.index == len(state.warm_ups)
    return SHORTFALLS[state.shortfall] if state.shortfall and is_first else ""


def prompt(state: Round, pack: Pack) -> str:
    """The prompt is what a player is told of a word for free."""
    if state.is_warming_up:
        return "Warm-up: which word is this?"
    dealt = state.dealt
    entry = None if state.deal.is_list else pack.get(dealt.word)
    told: tuple[str, ...] = (dealt.gloss(pack).pos,)
    if entry:
        chosen = topics.named_by(state.deal.name, pack)
        topic = next((each for each in entry.topics if each in chosen), entry.topics[0])
        told = (entry.pos, topic, entry.rarity)
    kept = [part for part in told if part and not leaks(dealt.word, part)]
    return " · ".join(kept) or f"{len(dealt.word)} letters"


def verdict(state: Round) -> str:
    """Gives the verdict on the word that has just ended."""
    outcome = state.outcomes[-1]
    if not outcome.solved:
        return "Skipped. The word was:"
    if state.is_warming_up:
        return "Remembered!"
    if outcome.built != state.dealt.word:
        return "That counts too!"
    return {"perfect": "Spotless!", "hinted": "You got there!"}.get(mark(outcome), "Solved!")


def mark(outcome: Outcome) -> Mark:
    if not outcome.solved:
        return "skipped"
    return "hinted" if outcome.effort.hints else "perfect" if outcome.effort.is_clean else "solved"


def round_name(state: Round) -> str:
    if state.day is not None:
        return f"Daily No. {state.day}"
    return state.deal.name or ("Free play" if state.to_beat is None else "Challenge")


def praise(state: Round) -> str:
    if all(mark(each) == "perfect" for each in state.scored):
        return "Not a single blot!"
    ladder = ((100, "Every word!"), (70, "A fine page!"), (40, "Good work!"))
    share = 100 * state.solved // len(state.deal.words)
    return next((words for least, words in ladder if share >= least), "Words to keep")


def duration(ms: int) -> str:
    seconds = round(ms / 1000)
    return f"{seconds // 60}:{seconds % 60:02}"


def tally(state: Round) -> str:
    solved = f"{state.solved}/{len(state.deal.words)} solved"
    return f"{solved} · best combo ×{state.best_combo} · {duration(state.total_ms)}"


def summary(state: Round) -> str:
    """The summary is for sharing, so it names no word."""
    signs = [sign_of(solved=each.solved, helped=each.effort.hints > 0) for each in state.scored]
    title = f"Inkhoard Vocabula · {round_name(state)}"
    return "\n".join([title, f"{state.score} points · {tally(state)}", story(signs)])
