import ifaddr
import pytest

from config.server import network


def plug_in(monkeypatch, **addresses):
    adapters = [
        ifaddr.Adapter(
            name, name, [ifaddr.IP(ip, 24, name), ifaddr.IP(("fe80::1", 0, 0), 64, name)]
        )
        for name, ip in {"lo": "127.0.0.1", **addresses}.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


@pytest.mark.parametrize(
    ("addresses", "expected"),
    [
        ({"docker0": "172.17.0.1", "wlan0": "10.0.0.7"}, "10.0.0.7"),
        ({"virbr0": "192.168.122.1", "en0": "192.168.1.20", "utun3": "10.8.0.2"}, "192.168.1.20"),
        ({"eth0": "10.1.1.1", "wlan0": "192.168.0.5"}, "192.168.0.5"),
        *[
            ({virtual: "192.168.56.1", "Intel(R) Wi-Fi 6 AX201": "192.168.1.9"}, "192.168.1.9")
            for virtual in (
                "Hyper-V Virtual Ethernet Adapter",
                "VirtualBox Host-Only Ethernet Adapter",
                "VMware Virtual Ethernet Adapter for VMnet8",
                "WireGuard Tunnel",
            )
        ],
        ({"eth0": "169.254.3.3"}, None),
        ({}, None),
    ],
)
def test_the_wifi_address_is_preferred_to_those_of_containers(monkeypatch, addresses, expected):
    plug_in(monkeypatch, **addresses)
    assert network.lan_address() == expected


@pytest.mark.parametrize(
    ("listening_on", "local", "shared"),
    [
        ("127.0.0.1", "http://127.0.0.1:81", ""),
        ("::1", "http://[::1]:81", ""),
        ("0.0.0.0", "http://127.0.0.1:81", "http://192.168.0.5:81"),
        ("10.0.0.7", "http://10.0.0.7:81", "http://10.0.0.7:81"),
    ],
)
def test_only_an_address_that_phones_can_reach_is_shared(monkeypatch, listening_on, local, shared):
    plug_in(monkeypatch, wlan0="192.168.0.5")
    assert network.local_url(listening_on, 81) == local
    assert network.shared_url(listening_on, 81) == shared
