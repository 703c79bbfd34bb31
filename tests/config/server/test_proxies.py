import asyncio
from ipaddress import ip_network

import pytest

from config.server.proxies import BehindProxies


def seen_by_the_site(peer, *, kind="http", proxies=("10.0.0.0/8",), hops=0, **forwarded):
    seen = {}

    async def site(scope, receive, send):
        seen.update(scope)

    headers = [
        (f"x-forwarded-{name.strip('_')}".encode(), value.encode("latin-1"))
        for name, value in forwarded.items()
    ]
    scope = {"type": kind, "client": (peer, 5000), "scheme": "http", "headers": headers}
    asyncio.run(BehindProxies(site, [*map(ip_network, proxies)], hops)(scope, None, None))
    return seen["client"][0], seen["scheme"]


def test_a_stranger_cannot_choose_an_address_or_a_scheme():
    assert seen_by_the_site("192.0.2.9", for_="192.0.2.1", proto="https") == ("192.0.2.9", "http")


@pytest.mark.parametrize("proxy", ["10.0.0.1", "::ffff:10.0.0.1"])
@pytest.mark.parametrize(("kind", "scheme"), [("http", "https"), ("websocket", "wss")])
def test_a_configured_proxy_is_believed(proxy, kind, scheme):
    seen = seen_by_the_site(proxy, kind=kind, for_="192.0.2.1", proto="https")
    assert seen == ("192.0.2.1", scheme)


@pytest.mark.parametrize(
    ("forwarded_for", "visitor"),
    [
        ("192.0.2.66, 192.0.2.1", "192.0.2.1"),
        ("192.0.2.66, 192.0.2.1, 10.0.0.2", "192.0.2.1"),
        ("2001:DB8::1", "2001:db8::1"),
        ("10.0.0.3, 10.0.0.2", "10.0.0.3"),
        ("192.0.2.66, unknown", "10.0.0.1"),
        ("\xff,,", "10.0.0.1"),
        ("", "10.0.0.1"),
    ],
)
def test_the_visitor_is_the_last_address_that_no_proxy_owns(forwarded_for, visitor):
    assert seen_by_the_site("10.0.0.1", for_=forwarded_for) == (visitor, "http")


@pytest.mark.parametrize(
    ("hops", "forwarded_for", "visitor"),
    [
        (1, "192.0.2.66, 192.0.2.1", "192.0.2.1"),
        (2, "192.0.2.66, 192.0.2.1, 198.51.100.2", "192.0.2.1"),
        (2, "192.0.2.66", "198.51.100.1"),
        (1, "", "198.51.100.1"),
    ],
)
def test_proxies_whose_addresses_are_unknown_are_counted(hops, forwarded_for, visitor):
    seen = seen_by_the_site(
        "198.51.100.1", proxies=(), hops=hops, for_=forwarded_for, proto="https"
    )
    assert seen == (visitor, "https")


def test_given_addresses_and_a_count_a_stranger_is_still_not_believed():
    assert seen_by_the_site("192.0.2.9", hops=1, for_="192.0.2.1") == ("192.0.2.9", "http")
