"""Which of a machine's addresses an invitation names."""

from ipaddress import IPv4Interface

import ifaddr
import pytest

from zhopa.client import discovery

# An address, the adapter's name and, on Windows, its description.
WIFI = ("192.168.1.23/24", "Беспроводная сеть", "Intel(R) Wi-Fi 6 AX201 160MHz")
OFFICE = ("10.0.4.17/22", "Ethernet", "Realtek PCIe GbE Family Controller")
HOTSPOT = (
    "192.168.137.1/24",
    "Подключение по локальной сети* 2",
    "Microsoft Wi-Fi Direct Virtual Adapter #2",
)
UNPLUGGED = ("169.254.8.9/16", "Ethernet 2", "Intel(R) Ethernet Connection I219-V")
VPNS = [
    ("26.14.7.90/8", "Radmin VPN", "Famatech Radmin VPN Ethernet Adapter"),
    ("192.168.191.40/24", "ZeroTier One [8056c2e21c000001]", "ZeroTier Virtual Port"),
    ("192.168.255.6/24", "Подключение по локальной сети", "TAP-Windows Adapter V9"),
    ("192.168.7.2/24", "дача", "WireGuard Tunnel"),
    ("192.168.9.2/32", "работа", "работа"),
    ("192.168.3.2/24", "utun4"),
    ("192.168.3.2/24", "wg0"),
]
MACHINES = [
    ("192.168.208.1/20", "vEthernet (WSL)", "Hyper-V Virtual Ethernet Adapter"),
    ("192.168.56.1/24", "Ethernet 3", "VirtualBox Host-Only Ethernet Adapter"),
    ("192.168.80.1/24", "VMware Network Adapter VMnet8", "VMware Virtual Ethernet Adapter"),
    ("192.168.122.1/24", "virbr0"),
    ("172.17.0.1/16", "docker0"),
]
BRIDGE = ("192.168.64.1/24", "bridge100")
# With an external switch of Hyper-V, the machine's own address is on a virtual adapter.
SWITCH = ("192.168.1.23/24", "vEthernet (External)", "Hyper-V Virtual Ethernet Adapter #2")


def adapter(address, name, description=None):
    address = IPv4Interface(address)
    ip = ifaddr.IP(str(address.ip), address.network.prefixlen, name)
    return ifaddr.Adapter(name, description or name, [ip])


@pytest.mark.parametrize(
    ("best", "others"),
    [
        (WIFI, [OFFICE, HOTSPOT, BRIDGE, UNPLUGGED, *VPNS, *MACHINES]),
        (OFFICE, [HOTSPOT, BRIDGE, UNPLUGGED, *VPNS, *MACHINES]),
        (("172.20.10.2/28", "en0"), [BRIDGE, *VPNS]),  # a phone's hotspot
        (HOTSPOT, [UNPLUGGED, *VPNS, *MACHINES]),
        (SWITCH, [UNPLUGGED, VPNS[0], *MACHINES]),
        (VPNS[0], [UNPLUGGED, *MACHINES]),
    ],
)
def test_the_address_that_a_phone_can_reach_comes_first(monkeypatch, best, others):
    monkeypatch.setattr(discovery, "loopback_only", lambda: False)
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter(*one) for one in (*others, best)])
    first, *rest = discovery.own_addresses()
    assert first == (best[1], best[0].partition("/")[0])
    assert len(rest) == len(others)
