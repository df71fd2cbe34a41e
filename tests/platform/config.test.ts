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
    allowedOrigins: [],
    oidc: null,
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
  ['FACEDOWN_ALLOWED_ORIGINS', 'null'],
  ['FACEDOWN_ALLOWED_ORIGINS', 'https://example.org/page'],
])('%s=%s is refused by name and value', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} must be .*, not "${value}"\\.$`));
});

test('allowed origins are a list, with no wildcard', () => {
  const originsIn = (text) => readConfig({ FACEDOWN_ALLOWED_ORIGINS: text }).allowedOrigins;
  expect(originsIn('https://A.example/, http://b.example:8080')).toEqual([
    'https://a.example',
    'http://b.example:8080',
  ]);
  for (const text of ['*', 'https://*.example.org'])
    expect(() => originsIn(text)).toThrow(/^FACEDOWN_ALLOWED_ORIGINS/);
});

test('OpenID takes all three settings or none, and plain http on loopback only', () => {
  const client = { FACEDOWN_OIDC_CLIENT_ID: 'id', FACEDOWN_OIDC_CLIENT_SECRET: 'hunter2' };
  const withIssuer = (issuer) => readConfig({ ...client, FACEDOWN_OIDC_ISSUER: issuer }).oidc;
  expect(() => withIssuer('')).toThrow(/^FACEDOWN_OIDC_CLIENT_ID needs FACEDOWN_OIDC_ISSUER too\.$/);
  expect(() => readConfig({ FACEDOWN_OIDC_CLAIM: 'email' })).toThrow(/ISSUER and .*ID and .*SECRET too/);
  for (const issuer of ['https://id.example/realms/uni', 'http://localhost:9/', 'http://[::1]:9/'])
    expect(withIssuer(issuer)).toMatchObject({
      issuer,
      claim: 'preferred_username',
      scope: 'openid profile email',
    });
  for (const issuer of [
    'id.example',
    'http://id.example',
    'http://127.0.0.1.example',
    'https://id.example/.well-known/openid-configuration',
  ])
    expect(() => withIssuer(issuer), issuer).toThrow(/^FACEDOWN_OIDC_ISSUER must be/);
});

test('a bad DATABASE_URL is refused without repeating its password', () => {
  expect(() => readConfig({ DATABASE_URL: 'mysql://root:hunter2@db/x' })).toThrow(
    /^DATABASE_URL (?!.*hunter2)/,
  );
});
