"""The dialog that asks before records are deleted."""

from ...records.standings import Groups
from ...text import dialogs
from ..dom import button, element
from .box import DialogBox


def ask_to_delete(box: DialogBox, groups: Groups, wanted: str) -> None:
    say = box.say
    labels = {
        category.key: say(
            dialogs.DELETE_SOME, name=dialogs.category_name(category), count=len(results)
        )
        for category, results in groups.items()
        if category.key == wanted and len(groups) > 1
    }
    labels[""] = say(dialogs.DELETE_ALL, count=sum(map(len, groups.values())))
    box.show(
        dialogs.DELETE_TITLE,
        element("p", say(dialogs.DELETE_WARNING)),
        button(say(dialogs.KEEP), "close-dialog", class_="primary", data_first=True),
        button(say(dialogs.EXPORT), "export-backup"),
        *(button(label, "delete", key, class_="danger") for key, label in labels.items()),
    )
