"""The list of templates."""

from collections.abc import Callable
from functools import partial

from game.browser.dom import on_actions, slot, stamp
from game.browser.interop import Js
from game.features.new_game.custom_form import CustomForm
from game.features.new_game.template_store import Templates
from game.rules import Board
from game.runtime.tasks import Latest
from game.schema.stores import Template
from game.text import _
from game.ui.kit.notices import Notices, Offer
from game.ui.kit.wording import mine_count, shape_name, sides


class TemplateList:
    def __init__(
        self,
        body: Js,
        templates: Templates,
        form: CustomForm,
        notices: Notices,
        play: Callable[[Board, str], object],
    ) -> None:
        self._notices = notices
        self._templates = templates
        self._play = play
        self._form = form
        self._section = slot(body, "named")
        self._listed: dict[str, Template] = {}
        self._loading = Latest()
        on_actions(
            self._section,
            {
                "play-template": lambda button: self._start(self._listed[button.value]),
                "edit": lambda button: form.edit(self._listed[button.value]),
                "delete": lambda button: self._delete(self._listed[button.value]),
            },
        )

    def refresh(self) -> None:
        self._loading.start(self._load())

    async def _load(self) -> None:
        self._listed = {template.id: template for template in await self._templates.all()}
        self._form.listed = list(self._listed.values())
        self._section.hidden = not self._listed
        slot(self._section, "templates").replaceChildren(*map(_row, self._listed.values()))

    def _start(self, template: Template) -> None:
        self._play(template.board, template.name)

    def _delete(self, template: Template) -> None:
        self._templates.delete(template)
        undo = Offer(_("Undo"), partial(self._templates.put, template))
        self._notices.toast(_("Deleted “{name}”.").format(name=template.name), undo)
        self._notices.focus_offer()


def _row(template: Template) -> Js:
    board = template.board
    parts = shape_name(board), sides(board.width, board.height), mine_count(board.mines)
    detail = " · ".join(filter(None, parts))
    row = stamp("named-board", name=template.name, detail=detail)
    for button in row.children:
        button.value = template.id
    return row
