"""Each test runs in WebKitGTK and in Firefox."""

import pytest

from browser.server import Server
from engines import drivers
from engines.host import Host


@pytest.fixture(params=[drivers.webkit, drivers.firefox])
def host(request, site, tmp_path):
    with Server(site) as server, request.param(tmp_path) as driver:
        driver.set_window_size(1024, 860)
        host = Host(driver, server).load()
        yield host
        host.check_no_errors()
