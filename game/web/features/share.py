"""Links to what is on the board, and the same as files."""

from ...formats.boards import write_mbf, write_position
from ...formats.links import challenge_link, watch_link
from ...formats.rawvf import write_rawvf
from ...rules import Recording
from ...text import sharing
from ..app import App
from ..dom import button, element
from . import dialog


def _recording(app: App) -> Recording:
    return app.viewer.recording if app.viewer else app.sitting.game.recording()


def on_share(app: App, _: str) -> None:
    say, recording = app.say, _recording(app)
    files = [button(say(sharing.AS_POSITION), "download", "mine")]
    if recording.field is None:
        top = [dialog.help_text(say(sharing.NO_FIELD_YET))]
    elif not app.viewer and not app.sitting.game.is_over and app.sitting.terms.are_fair:
        top = [element("p", say(sharing.GIVES_AWAY)), button(say(sharing.REVEAL), "share-anyway")]
    else:
        site = dialog.site_address()
        top = [
            dialog.copyable(
                app, "challenge", sharing.CHALLENGE, f"{site}#{challenge_link(recording)}"
            ),
            dialog.copyable(app, "watch", sharing.WATCH, f"{site}#{watch_link(recording)}"),
        ]
        files += [
            button(say(sharing.AS_MBF), "download", "mbf"),
            button(say(sharing.AS_RAWVF), "download", "rawvf"),
        ]
    downloads = element("h3", say(sharing.DOWNLOAD)), element("div", *files, class_="actions")
    dialog.show(app, sharing.SHARE, *top, *downloads)


def on_share_anyway(app: App, _: str) -> None:
    app.mark_assisted()
    on_share(app, "")


def on_download(app: App, kind: str) -> None:
    recording = _recording(app)
    if kind == "mine" or recording.field is None:
        content = write_position(app.position()).encode()
    elif kind == "mbf":
        content = write_mbf(recording.field)
    else:
        content = write_rawvf(recording.field, recording).encode()
    dialog.save_file(f"demineur-{recording.size.code}.{kind}", content)
