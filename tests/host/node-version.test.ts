import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const { bin, engines } = JSON.parse(readFileSync('package.json', 'utf8'));

function versionOn(node, entry) {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '${node}' })`;
  return spawnSync(process.execPath, ['--import', pretend, entry, '--version'], { encoding: 'utf8' });
}

test.each(['8.10.0', '18.20.5', '20.9.0', '21.7.3', '22.11.0', '23.11.0'])(
  '%s is refused in one line',
  (node) => {
    for (const entry of [bin.facedown, 'dist/main.js', 'api/tooling/start.mjs']) {
      expect(versionOn(node, entry)).toMatchObject({
        status: 1,
        stdout: '',
        stderr: `Facedown needs Node.js 20 (from 20.20), 22 (from 22.12), or 24 and newer, and this is ${node}. Get the LTS from https://nodejs.org.\n`,
      });
    }
  },
);

test.each(['20.20.0', '22.12.0', '22.100.0', '24.0.0', '26.1.0'])('%s is let through', (node) => {
  expect(versionOn(node, bin.facedown)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d/) });
});

test('the README names the versions in engines', () => {
  const readme = readFileSync('README.md', 'utf8');
  for (const version of engines.node.match(/[\d.]+/g)) expect(readme).toContain(version);
});
