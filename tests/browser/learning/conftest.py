from datetime import datetime

import pytest

from inkhoard.server import Server
from tests.browser.harness import BASE, NOW, Visitor, wait_for
from tools.site.build import site_files


@pytest.fixture
def offline_editor(browser):
    """Gives the list editor once its server has stopped, and the addresses that it asks for."""
    server = Server(site_files(), base=BASE)
    visit = Visitor(None, server.url, drawn=False)
    with browser.new_context() as device:
        with server.running():
            visit.equip(device, datetime.fromisoformat(NOW), snapshot=False)
            wait_for(visit(context=device), "offline-ready")
        device.new_cdp_session(device.pages[0]).send("Network.clearBrowserCache")
        fetched = []
        device.on("request", lambda request: fetched.append(request.url))
        yield visit("/lists", context=device), fetched
    assert visit.problems == []
