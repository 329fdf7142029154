"""Study's routes. Each screen is imported only when it is opened."""

ROUTES = {
    "/study": "game.study.screens.desk:Desk",
    "/review": "game.study.screens.review:Overview",
    "/lists/test": "game.study.screens.spelling_start:SpellingStart",
    "/lists/results": "game.study.screens.markbook:MarkbookScreen",
}
