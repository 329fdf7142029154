"""The part of a result that goes to a friend: a challenge, a rematch, or a reply to theirs."""

from typing import Any

from game.browser import dom, window
from game.browser.dom import Element
from game.core.play.manifest import manifest_of
from game.core.play.new_games import NewGames
from game.core.play.rivals import replies, tallies
from game.core.play.saved_games import RoundState
from game.core.saves.links import LinkError
from game.core.saves.players import IDENTITY
from game.ui.parts.sharing import share
from game.ui.rounds.scorekeeper import Scorekeeper, sign
from game.ui.screen import Screen


class Rivalry:
    """This helper fills a result's `rival` part, if the screen has one and it has a use."""

    def __init__(
        self, screen: Screen, game: str, state: RoundState, new: NewGames[Any], dare: str
    ) -> None:
        self._screen, self._game, self._state, self._new = screen, game, state, new
        self._title, self._dare, self._store = manifest_of(game).title, dare, new.store
        self._place = screen.root.query('[data-part="rival"]')
        self._panel: Element | None = None
        self._reply = replies.reply_to(game, state, new)
        self._is_rematch = "rematch" in screen.app.router.route.query
        screen.helpers.append(self)
        if self._reply and self._open("reply"):
            self._show_scores()
            Scorekeeper(screen, self._reply.meeting, self._show_scores)
        elif self._is_rematch and new.scorecard(state):
            self._open("challenge", heading="Now send them the rematch", send="Send the rematch")
        if self._panel:
            self._panel.set_class("next-step")

    @property
    def has_next_step(self) -> bool:
        return self._panel is not None

    def do_challenge(self, _: Element) -> None:
        """The link goes at once. Whoever has no name is then offered the chance to sign it."""
        if self._panel and not sign(self._panel, self._store):
            return
        try:
            route = replies.challenge_route(self._game, self._state, self._new)
        except LinkError as error:  # A long list with its meanings may not fit.
            self._screen.app.notices.tell(str(error))
            return
        boast = f"I scored {self._state.score:,} in {self._title}. {self._dare}"
        opening = "Rematch! " if self._is_rematch else ""
        share(self._screen, f"{opening}{boast}\n{window.link_to(route.fragment)}")
        is_signed = bool(self._store.read(IDENTITY).name)
        if not self._panel and not is_signed:
            self._open("challenge", heading="That link had no name on it", send="Send it signed")
        elif self._panel and is_signed and not self._panel.matches(".next-step"):
            self._panel.fill(heading="Your links now carry your name")

    do_send_challenge = do_challenge

    def do_reply(self, form: Element) -> None:
        if (reply := self._reply) and sign(form, self._store):
            scores = f"I scored {reply.mine.score:,} to your {reply.theirs.card.score:,}"
            link = window.link_to(reply.route(self._store).fragment)
            share(self._screen, f"{scores} in {self._title}. See it word by word:\n{link}")

    def do_compare(self, _: Element) -> None:
        if self._reply:
            self._screen.app.router.go(self._reply.route(self._store).fragment)

    def _open(self, kind: str, **parts: str) -> bool:
        if self._place:
            self._panel = dom.clone(f"rival-{kind}", **parts)
            self._panel.part("signature").show(not self._store.read(IDENTITY).name)
            self._place.set_children(self._panel)
        return self._panel is not None

    def _show_scores(self) -> None:
        if self._reply and self._panel:
            who, card = self._reply.theirs
            scores = {"mine": f"{self._reply.mine.score:,}", "theirs": f"{card.score:,}"}
            self._panel.fill(rival_name=tallies.name_of(who, self._store), **scores)
