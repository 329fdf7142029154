"""The shell's routes. Each screen is imported only when it is opened."""

ROUTES = {
    "/": "game.shell.home:Home",
    "/daily": "game.shell.hub:Hub",
    "/stats": "game.shell.stats.screen:Stats",
    "/lexicon": "game.shell.lexicon.screen:LexiconScreen",
    "/lists": "game.shell.lists.editor:Editor",
    "/lists/edit": "game.shell.lists.editor:Editor",
    "/lists/reading": "game.shell.lists.offers:Offers",
    "/lists/view": "game.shell.lists.view:ListView",
    "/players": "game.shell.players:PlayersScreen",
    "/rivals": "game.shell.rivals.screen:Rivals",
    "/settings": "game.shell.settings:SettingsScreen",
}
