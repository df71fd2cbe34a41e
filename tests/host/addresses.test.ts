import { expect, test } from 'vitest';
import { machineAddresses } from '../../api/platform/host/addresses.ts';

const NO_MAC = '00:00:00:00:00:00';
const at = (address, more = {}) => [
  { address, family: 'IPv4', internal: false, mac: 'a4:c3:f0:12:34:56', netmask: '255.255.255.0', ...more },
];
const hosts = (networks, boundTo = undefined) => machineAddresses(boundTo, networks).map(({ host }) => host);

test.each([
  ['docker0'],
  ['br-3f2a9c81d0e4'],
  ['virbr0'],
  ['tun0'],
  ['utun4'],
  ['bridge100'],
  ['vEthernet (WSL (Hyper-V firewall))'],
  ['vEthernet (Default Switch)'],
  ['VMware Network Adapter VMnet8'],
  ['OpenVPN Data Channel Offload'],
  ['Radmin VPN'],
  ['NordLynx'],
  ['CloudflareWARP'],
  ['Сетевое подключение Bluetooth'],
  ['Ethernet 2', '0a:00:27:00:00:0b'],
  ['Ethernet 3', '00:05:9a:3c:7a:00'],
  ['Подключение по локальной сети', '00:ff:3b:11:22:33'],
  ['以太网 2', '00:09:0f:aa:00:01'],
])('%s is never offered', (name, mac = 'a4:c3:f0:00:00:01') => {
  const virtual = { [name]: at('192.168.64.1', { mac }) };
  expect(hosts({ ...virtual, en0: at('10.1.2.3') })).toEqual(['10.1.2.3']);
  expect(hosts(virtual)).toEqual([]);
});

test.each([
  ['vEthernet (Коммутатор по умолчанию)', { mac: '00:15:5d:01:02:03' }],
  ['Home', { mac: NO_MAC }],
  ['Ethernet 4', { netmask: '255.255.255.255' }],
  ['eth0', { mac: '02:42:ac:11:00:02' }],
])('%s is offered only where there is nothing better', (name, details) => {
  const doubtful = { [name]: at('172.20.0.2', details) };
  expect(hosts({ ...doubtful, Ethernet: at('10.1.2.3') })).toEqual(['10.1.2.3']);
  expect(hosts(doubtful)).toEqual(['172.20.0.2']);
});

test.each(['Wi-Fi', 'WLAN', 'Беспроводная сеть', 'wlp3s0'])('%s comes before a cable', (name) => {
  expect(hosts({ Ethernet: at('10.0.0.5'), [name]: at('10.9.0.7') })).toEqual(['10.9.0.7', '10.0.0.5']);
});

test.each([
  ['Local Area Connection* 10', '192.168.137.1'],
  ['bridge100', '192.168.2.1'],
  ['vEthernet (External)', '10.1.2.3'],
  ['br0', '10.1.2.3'],
])('%s, a hotspot or a bridge to the real network, is offered', (name, address) => {
  expect(hosts({ [name]: at(address), eth0: at('10.0.0.5') })).toEqual([address, '10.0.0.5']);
});

test('only what the server listens on is offered, whatever its kind', () => {
  const networks = {
    lo: at('127.0.0.1', { internal: true }),
    tailscale0: at('100.70.0.1'),
    eth1: at('169.254.3.3'),
    wlan0: at('192.168.1.20'),
  };
  expect([undefined, '100.70.0.1', '127.0.0.1'].map((boundTo) => hosts(networks, boundTo))).toEqual([
    ['192.168.1.20'],
    ['100.70.0.1'],
    [],
  ]);
});
