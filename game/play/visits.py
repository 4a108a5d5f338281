"""What the browser asks of the table: an address, Back, a hidden page, another tab's writes."""

from ..records.saves import PAGE
from ..records.tab_state import Bookmark
from ..rules import Origin
from ..text import playing
from .address import Address
from .display import Notice
from .table import Table


def open_address(table: Table) -> None:
    """Show what the address asks for, if that is more than a game."""
    address = table.navigation.address
    if bookmark := address.bookmark(is_embedded=table.owner != PAGE):
        table.restore(bookmark)
    elif address.fragment:
        table.run("open-link", address.fragment)
    elif address.word("view") == "daily":
        table.run("daily")


def has_only_its_content(table: Table) -> bool:
    """Tell whether this is an embed of a link, a position or the daily, with no game behind it."""
    is_dealt = table.games.live.conditions.origin is Origin.DEALT
    return table.owner != PAGE and table.navigation.address.asks_for_more_than_a_game and is_dealt


def visit(table: Table, address: Address) -> None:
    """Follow Back, Forward, or a link in the address bar, to another entry in the history."""

    def go() -> None:
        table.navigation.keep(table.bookmark())
        with table.navigation.arriving_at(address) as bookmark:
            if address.fragment:
                table.run("open-link", address.fragment)
            else:
                table.restore(bookmark or address.bookmark(False) or Bookmark("game"))
        table.refresh()

    table.device.when_loaded(go)


def set_hidden(table: Table, is_hidden: bool) -> None:
    """Stop or start the game's clock with the page.

    A page that comes back may have been frozen, and so have heard nothing of other tabs.
    """
    table.games.set_hidden(is_hidden)
    if is_hidden:
        table.refresh()
    else:
        sync_with_store(table)


def sync_with_store(table: Table) -> None:
    """Follow what another tab, or an import, has written."""
    table.preferences.reload()
    table.games.sync_with_store()
    table.refresh()


def show_language(table: Table, has_arrived: bool) -> None:
    """Switch to the language that the player chose, or say that its download failed."""
    table.screen.notify(Notice.LANGUAGE, None if has_arrived else playing.LANGUAGE_NOT_LOADED)
    if has_arrived:
        table.screen.apply_settings(table.preferences.settings)
        table.refresh()
        table.screen.show_dialog(table.dialog.shown)
    else:
        table.dialog.close()
        # The choice would otherwise leave the next visit in English.
        table.preferences.change(language=table.screen.say.language)
