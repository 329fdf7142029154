"""The records, and the milestones with what each unlocks."""

from game.browser.dom import Element
from game.forge.rules.classic.floors import DIFFICULTIES
from game.forge.rules.classic.records import MILESTONES, Milestone, Records
from game.forge.rules.classic.relics import RELICS
from game.forge.rules.expedition.progress import WHAT_OPENS_A_DEPTH, Career
from game.forge.rules.expedition.wording import how_deep
from game.forge.screens.parts import art
from game.ui.parts import dialog
from game.ui.screen import Screen
from game.ui.widgets import Stat, counted, show_stats


def show_renown(root: Element, career: Career) -> None:
    gained, needed = career.standing
    left = needed - gained
    next_level = f"{counted(left, 'battle')} to the next" if left else "all unlocked"
    root.part("renown").set_style("--full", gained / needed)
    root.fill(level=f"Level {career.level} · {next_level}")


def show_records(screen: Screen, records: Records, career: Career) -> None:
    sheet = dialog.show(screen, "forge-records")
    show_stats(sheet, expeditions=career.runs, expeditions_won=career.wins)
    show_stats(sheet, depth=career.depth, best_expedition=career.best_score)
    show_renown(sheet, career)
    descent = f"Your deepest descent: {how_deep(career.deepest)}." if career.deepest else ""
    sheet.fill(descent=descent, depth_hint=WHAT_OPENS_A_DEPTH)
    show_stats(sheet, runs=records.runs, wins=records.wins, words=records.words)
    show_stats(sheet, deepest_floor=records.deepest_floor)
    for name in DIFFICULTIES:
        score = records.best_scores.get(name, 0)
        Stat(sheet, f"best-{name}").show(score, f"{score:,}" if score else "–")
    best = f"{records.best_word.upper()}, for {records.best_power}" if records.best_word else "–"
    sheet.fill(best_word=best, longest_word=records.longest_word.upper() or "–")
    sheet.part("milestones").set_children(*(_row(milestone, records) for milestone in MILESTONES))


def _row(milestone: Milestone, records: Records) -> Element:
    is_reached = milestone.is_reached(records)
    progress = "Done" if is_reached else f"{milestone.progress(records)} of {milestone.target}"
    names = " and ".join(RELICS[relic].name for relic in milestone.relics)
    row = art.card(milestone.goal, f"{progress} · {names}")
    art.draw_icon(row.find(".wf-sign"), RELICS[milestone.relics[0]].icon)
    row.set_class("unreached", not is_reached)
    return row
