import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readConfig } from '../../api/platform/host/config.ts';

test('with nothing set, or set empty, it serves the embedded database on port 4000 of all interfaces', () => {
  expect(readConfig({ PORT: '', DATABASE_URL: '' })).toEqual({
    port: 4000,
    host: undefined,
    dataDir: resolve('data'),
    publicUrl: null,
    databaseUrl: null,
    adminPassword: null,
    rateLimits: true,
  });
});

test('settings are read and tidied', () => {
  const env = {
    PORT: '0',
    FACEDOWN_PUBLIC_URL: 'https://Games.example.org:443/',
    FACEDOWN_RATE_LIMITS: 'off',
  };
  expect(readConfig(env)).toMatchObject({
    port: 0,
    publicUrl: 'https://games.example.org',
    rateLimits: false,
  });
});

test.each([
  ['PORT', 'eighty'],
  ['PORT', '65536'],
  ['PORT', '-1'],
  ['PORT', '80.5'],
  ['FACEDOWN_PUBLIC_URL', 'games.example.org'],
  ['FACEDOWN_PUBLIC_URL', 'ftp://games.example.org'],
  ['FACEDOWN_PUBLIC_URL', 'https://example.org/games'],
  ['FACEDOWN_RATE_LIMITS', 'no'],
])('%s=%s is refused by name and value', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} must be .*, not "${value}"\\.$`));
});

test('a bad DATABASE_URL is refused without repeating its password', () => {
  expect(() => readConfig({ DATABASE_URL: 'mysql://root:hunter2@db/x' })).toThrow(
    /^DATABASE_URL (?!.*hunter2)/,
  );
});
