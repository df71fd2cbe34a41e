// Browsers withhold crypto.subtle over plain http, so the hashing is done in JavaScript.
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/** The largest multiple of six that fits a byte: higher bytes would favour the low faces. */
const UNBIASED_BELOW = 252;

export const commitmentOf = (seed: string): string => bytesToHex(sha256(hexToBytes(seed)));

/** A game's draw number `n`, from 0 to 5. */
export function drawOf(seed: string, n: number): number {
  const digest = hmac(sha256, hexToBytes(seed), utf8ToBytes(String(n)));
  return (digest.find((byte) => byte < UNBIASED_BELOW) ?? 0) % 6;
}
