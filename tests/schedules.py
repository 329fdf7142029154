"""What `fsrs` itself says, for tests to compare the game's schedule with."""

from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler


class Oracle:
    """One word's card, which never passes through the game's code or its storage."""

    def __init__(self):
        step = [timedelta(minutes=10)]
        self._scheduler = Scheduler(
            learning_steps=step, relearning_steps=step, enable_fuzzing=False
        )
        self._card = Card(card_id=1)

    def due_after(self, rating, now):
        moment = datetime.fromtimestamp(now, UTC)
        self._card, _ = self._scheduler.review_card(self._card, Rating[rating.title()], moment)
        return round(self._card.due.timestamp())
