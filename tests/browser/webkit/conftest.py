from contextlib import ExitStack

import pytest

from tests.browser.webkit.driver import WebKitPhone
from tests.services.webkit import WebKit


@pytest.fixture(scope="package")
def webkit(tmp_path_factory):
    with WebKit(tmp_path_factory.mktemp("webkit")) as server:
        yield server


@pytest.fixture
def open_webkit(webkit, site):
    with ExitStack() as windows:
        yield lambda **options: WebKitPhone(
            windows.enter_context(webkit.open_window(**options)), site.url
        )
