// Browsers withhold crypto.subtle over plain http, so the hashing is done in JavaScript.
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

export const commitmentOf = (seed: string): string => bytesToHex(sha256(hexToBytes(seed)));

/** A game's draw number `n`, among `faces` that are equally likely. */
export function drawOf(seed: string, n: number, faces: readonly number[]): number | undefined {
  // Higher bytes would favour the low faces.
  const unbiasedBelow = 256 - (256 % faces.length);
  const digest = hmac(sha256, hexToBytes(seed), utf8ToBytes(String(n)));
  return faces[(digest.find((byte) => byte < unbiasedBelow) ?? 0) % faces.length];
}
