"""The desk says what a course's plan is, and what a date will cost."""

from game.core.dailies.dates import from_now, short_date
from game.core.dailies.days import date_of
from game.core.learning.countdown import MOST_A_DAY, Countdown
from game.core.learning.goals import Goal
from game.core.learning.progress import StudyProgress, Workload

AIM_NAMES = {"meanings": "Meanings", "spelling": "Spelling", "both": "Meanings and spelling"}
MOST_MINUTES = 180  # a day, past which a plan is called impossible


def plan_summary(goal: Goal, work: Workload, today: int) -> str:
    countdown = goal.countdown(today)
    pace = f"by {short_date(date_of(countdown.date))}" if countdown else f"{work.per_day} new a day"
    return f"{AIM_NAMES[goal.aim]} · {pace}"


def cost_of(countdown: Countdown, course: str, progress: StudyProgress) -> str:
    today, met = progress.now.day, progress.taught_today(course)
    if today == countdown.date:
        return "Today is the day. Good luck!"
    left, taught = len(progress.to_come(course)) + met, len(progress.taught(course)) - met
    if (reach := countdown.reach(left, today)) < left:
        return (
            f"That cannot be done in time. At {MOST_A_DAY} a day you would meet {reach:,} of the "
            f"{left:,} words left. Sort out those that you know, or move the date."
        )
    minutes = countdown.minutes_a_day(left, taught, today)
    if minutes > MOST_MINUTES:
        return f"Not every word can be gone over in time: it takes {minutes // 60} hours a day."
    days, pace = countdown.date - today, min(left, countdown.pace(left, today))
    words = f"{pace} new {'word' if pace == 1 else 'words'} a day" if left else "going over them"
    time = f"about {minutes} {'minute' if minutes == 1 else 'minutes'}"
    when = "1 day" if days == 1 else f"{days:,} days"
    return f"{when} to go: {words}, {time}{'' if left else ' a day'}."


def why_nothing_waits(work: Workload, progress: StudyProgress) -> str:
    if taught := progress.taught(work.course):
        wait = min(record.wait_as_of(progress.now) for record in taught.values())
        return f"Done for now. Your next word is due {from_now(wait)}."
    if progress.to_come(work.course):
        return "Choose how many new words to learn each day."
    if progress.mastery(work.course).total():
        return "You have sorted every word as known."
    return "Rarer words that you meet in the games will gather here."
