// Tells a computer's own network adapters from those that VPNs, containers and virtual machines add.
// Windows translates names, and calls many a VPN just "Ethernet 2", so the maker's MAC prefix counts too.
import type { NetworkInterfaceInfo } from 'node:os';

const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

const VIRTUAL_NAME = anyOf(
  // Linux and macOS: containers and virtual machines, then tunnels.
  /^(docker|podman|br-[\da-f]{12}|veth(?!ernet)|virbr|lx[cd]br|incusbr|mpqemubr|cni|flannel|cali|vbox|vmnet|vnic)/,
  /^(u?tun|tap|wg|zt|feth|ipsec|cscotun|gpd|ham\d|proton)/,
  // Windows. Hyper-V's other switches can be the real network, under its own MAC.
  /virtualbox|vmware|^vethernet \((default switch|wsl|docker|nat\))|loopback/,
  /vpn|wireguard|wintun|tailscale|zerotier|hamachi|nordlynx|mullvad|cloudflare|anyconnect|globalprotect|forti/,
  /^(clash|mihomo|sing-?(box|tun)|outline-tap)|bluetooth|蓝牙/,
);

const VIRTUAL_MAC = anyOf(
  /^0a:00:27/, // VirtualBox's host-only network
  /^00:50:56:c0/, // VMware's
  /^00:ff/, // OpenVPN's TAP driver, and the many VPNs that use it
  /^00:05:9a:3c/, // Cisco AnyConnect
  /^00:09:0f:(aa|fe)/, // FortiClient
  /^02:50:41/, // GlobalProtect
  /^7a:79:19/, // Hamachi
);

/** Hyper-V's, Parallels' and Docker's, and a tunnel's lack of one. Inside a virtual machine, it is the way in. */
const DOUBTFUL_MAC = /^(00:15:5d|00:1c:42|02:42|00:00:00:00:00:00)/i;

const WIRELESS_NAME = /^wl|wi-?fi|wireless|беспровод|无线|無線/i;

/** macOS gives virtual machines the same bridges as Internet Sharing, which uses 192.168.2.1 and up. */
const isMachinesBridge = (name: string, address: string) =>
  /^bridge1\d\d$/.test(name) && !/^192\.168\.\d\.1$/.test(address);

export type AdapterKind = 'wireless' | 'other' | 'doubtful' | 'virtual';

export function adapterKind(name: string, { address, mac, netmask }: NetworkInterfaceInfo): AdapterKind {
  if (VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac) || isMachinesBridge(name, address)) return 'virtual';
  // A network of one address has no phones on it.
  if (DOUBTFUL_MAC.test(mac) || netmask === '255.255.255.255') return 'doubtful';
  return WIRELESS_NAME.test(name) ? 'wireless' : 'other';
}
