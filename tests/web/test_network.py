"""The address in the QR code, for adapters as the three systems name them."""

import ifaddr
import pytest

from tournament_director.web import network

VIRTUAL = (
    *("Microsoft Wi-Fi Direct Virtual Adapter #2", "Microsoft Hosted Network Virtual Adapter"),
    *("TAP-Windows Adapter V9", "WireGuard Tunnel", "Wintun Userspace Tunnel", "OpenVPN Data Channel Offload"),
    *("Hyper-V Virtual Ethernet Adapter", "VirtualBox Host-Only Ethernet Adapter", "ZeroTier Virtual Port"),
    *("VMware Virtual Ethernet Adapter for VMnet8", "Tailscale Tunnel", "Npcap Loopback Adapter"),
    *("bridge100", "utun4", "vmenet0", "vnic0", "ppp0", "docker0", "br-1f0c", "virbr0", "tap0", "wg0", "tailscale0"),
)
REAL = (
    *("Intel(R) Wi-Fi 6 AX201 160MHz", "Realtek PCIe GbE Family Controller", "TP-Link Wireless USB Adapter"),
    *("Remote NDIS based Internet Sharing Device", "Apple Mobile Device Ethernet", "en0", "wlp3s0", "eth0"),
)


def plug_in(monkeypatch, *found):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in found]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


@pytest.mark.parametrize("name", VIRTUAL)
def test_a_virtual_adapter_loses_even_with_a_home_routers_kind_of_address(monkeypatch, name):
    for real in REAL:
        plug_in(monkeypatch, (name, "192.168.137.1"), (real, "172.20.10.2"))
        assert network.url_of("0.0.0.0", 8420) == "http://172.20.10.2:8420/", real


def test_the_laptops_own_hotspot_beats_a_card_that_is_in_no_network(monkeypatch):
    plug_in(monkeypatch, ("en0", "169.254.3.4"), ("bridge100", "192.168.2.1"), ("lo0", "127.0.0.1"))
    assert network.room_address() == "192.168.2.1"
