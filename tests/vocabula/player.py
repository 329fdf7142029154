from game.core.tiles.row import Type
from game.vocabula.rules.dealing import begin
from game.vocabula.rules.moves import Press, play, wait
from game.vocabula.rules.round import Deal, Dealt


class Player:
    """Plays a round of the given words through the rules."""

    def __init__(self, words, *dealt, warm_ups=()):
        self.words = words
        listed = tuple(Dealt(each) if isinstance(each, str) else each for each in dealt)
        self.state = begin(Deal(1, listed), words, [Dealt(word) for word in warm_ups])

    def do(self, *moves):
        """Gives the events of the last move."""
        events = []
        for move in moves:
            self.state, events = play(self.state, move, self.words)
        return events

    def type(self, letters):
        return self.do(*map(Type, letters))

    def wait(self, seconds):
        self.state = wait(self.state, round(seconds * 1000))

    def finish(self):
        """Spells the rest of the word, and gives its points."""
        tiles = self.state.tiles
        self.type([tiles.word[slot] for slot in tiles.slots_to_hint()])
        return self.state.outcomes[-1].points

    def win(self, count=1):
        for _ in range(count):
            self.finish()
            self.do(Press.NEXT)
