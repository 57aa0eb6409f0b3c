from game.features.play.bars import Bars, BoardBounds, Caption
from game.features.play.dialog_pause import DialogPause
from game.features.play.ending import Ending
from game.features.play.feedback import Feedback
from game.features.play.first_dig import Dealing, MarkedStart
from game.features.play.forgiveness import Forgiveness
from game.features.play.minimap import Minimap
from game.features.play.toasts import Toasts
from game.features.play.view_memory import ViewMemory
from game.ui.shell.page import Page
from game.ui.stage.narrator import Narrator


def install(page: Page) -> None:
    app, session, live, view, sheet = page.app, page.session, page.live, page.stage.view, page.sheet
    BoardBounds(view.viewport)
    ViewMemory(live, page.stage, page.clock)
    Minimap(view, page.notices, page.clock)
    Bars(live, view, page.gauges, page.preferences, page.clock)
    Caption(live)
    Forgiveness(live, view, page.notices, page.clock)
    Dealing(session, view, sheet)
    Feedback(session, view, page.preferences, page.sounds)
    Narrator(session, view.cells, page.notices)
    MarkedStart(session, view, sheet)
    DialogPause(live)
    Toasts(session, app.autosave, app.scoring, page.notices)
    app.scoring.finished.connect(Ending(page).show_result)
