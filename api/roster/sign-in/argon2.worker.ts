// Argon2id in WebAssembly. The native builds need a library that a fresh Windows lacks, or miss some computers.
import { randomBytes } from 'node:crypto';
import { argon2Verify, argon2id } from 'hash-wasm';

/** OWASP's recommended cost, with the memory in KiB. */
const COST = { memorySize: 19_456, iterations: 2, parallelism: 1 };

export const hash = (password: string): Promise<string> =>
  argon2id({ ...COST, password, salt: randomBytes(16), hashLength: 32, outputType: 'encoded' });

export const verify = (attempt: { password: string; hash: string }): Promise<boolean> =>
  argon2Verify(attempt);
