import { parseArgs } from 'node:util';
import { type Config, type Environment, readConfig } from '../platform/host/config.ts';
import { StartupError } from '../platform/host/startup-error.ts';

const COMMANDS = {
  start: { operand: null, summary: 'Serve the app and the API (the default)' },
  demo: { operand: null, summary: 'Serve a throwaway sample class, to this computer only' },
  backup: { operand: '<file>', summary: 'Write all data to one new file, even while the server runs' },
  restore: { operand: '<file>', summary: 'Load a backup into an empty database' },
  'reset-password': { operand: '<username>', summary: 'Print a new password for someone, and sign them out' },
};

const SETTINGS = [
  ['port', '<number>', 'PORT', '4000'],
  ['host', '<address>', 'HOST', 'all interfaces'],
  ['data-dir', '<path>', 'FACEDOWN_DATA_DIR', './data'],
  ['public-url', '<url>', 'FACEDOWN_PUBLIC_URL', 'none'],
  ['database-url', '<url>', 'DATABASE_URL', 'none: the embedded database'],
  ['admin-password', '<text>', 'FACEDOWN_ADMIN_PASSWORD', 'none: a set-up link is printed'],
  ['rate-limits', '<on|off>', 'FACEDOWN_RATE_LIMITS', 'on'],
  ['allowed-origins', '<urls>', 'FACEDOWN_ALLOWED_ORIGINS', 'none'],
] as const;

const row = (...cells: string[]) => `  ${cells.map((cell) => cell.padEnd(27)).join('')}`.trimEnd();

export const HELP = [
  'Facedown: a server for classroom games of chance and hidden information.',
  '',
  'Usage: facedown [command] [options]',
  '',
  'Commands:',
  ...Object.entries(COMMANDS).map(([name, { operand, summary }]) => row(`${name} ${operand ?? ''}`, summary)),
  '',
  'Options, the environment variables that they override, and their defaults:',
  ...SETTINGS.map(([flag, value, variable, fallback]) => row(`--${flag} ${value}`, variable, fallback)),
  row('-h, --help'),
  row('-v, --version'),
  '',
  "For a university's sign-in, set FACEDOWN_OIDC_ISSUER, FACEDOWN_OIDC_CLIENT_ID and FACEDOWN_OIDC_CLIENT_SECRET.",
].join('\n');

type Command = keyof typeof COMMANDS;

export type Request = { command: 'help' | 'version' } | { command: Command; operand: string; config: Config };

const isCommand = (name: string): name is Command => Object.hasOwn(COMMANDS, name);

const misuse = (problem: string) => new StartupError(`${problem}. See facedown --help.`);

function parse(args: string[]): { values: Record<string, unknown>; positionals: string[] } {
  const options = {
    ...Object.fromEntries(SETTINGS.map(([flag]) => [flag, { type: 'string' } as const])),
    help: { type: 'boolean', short: 'h' },
    version: { type: 'boolean', short: 'v' },
  } as const;
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw misuse((error as Error).message.replace(/\.\s.*/s, ''));
  }
}

/** A flag overrides its variable, and a bad value is reported under the name by which it was given. */
function configFrom(flags: Record<string, unknown>, env: Environment): Config {
  const given = SETTINGS.filter(([flag]) => flag in flags);
  try {
    return readConfig({
      ...env,
      ...Object.fromEntries(given.map(([flag, , name]) => [name, String(flags[flag])])),
    });
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    const [flag, , name] = given.find((setting) => error.message.startsWith(setting[2])) ?? [];
    throw name ? new StartupError(error.message.replace(name, `--${flag}`)) : error;
  }
}

export function readArguments(args: string[], env: Environment): Request {
  const { values, positionals } = parse(args);
  const [command = 'start', ...operands] = positionals;
  if (values.help || command === 'help') return { command: 'help' };
  if (values.version) return { command: 'version' };
  if (!isCommand(command)) throw misuse(`There is no command ${JSON.stringify(command)}`);

  const { operand } = COMMANDS[command];
  if (operands.length !== (operand ? 1 : 0) || operands[0] === '') {
    throw misuse(`Usage: facedown ${command} ${operand ? `${operand} ` : ''}[options]`);
  }
  return { command, operand: operands[0] ?? '', config: configFrom(values, env) };
}
