"""The manifest is all that the rest of the site knows of the classroom."""

from game.core.play.manifest import Manifest

MANIFEST = Manifest(
    name="classroom",
    title="Spelling test",
    tagline="A class for a term",
    colour="#c9b8ff",
    rules="rules.game:Spelling",
    screens={
        "/lists/test": "screens.spelling_start:SpellingStart",
        "/lists/results": "screens.markbook:MarkbookScreen",
        "/lists/dictation": "screens.projector:Projector",
        "/lists/worksheet": "screens.worksheet:Worksheet",
        "/class": "screens.class_page:ClassPage",
        "/class/edit": "screens.class_form:ClassForm",
        "/class/pupil": "screens.pupil_page:PupilPage",
        "/class/scan": "screens.scanner:Scanner",
        "/class/hand-in": "screens.tray:TrayScreen",
    },
    captions={"spelling": "captions:of_test"},
)
