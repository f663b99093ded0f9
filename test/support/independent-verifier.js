// Written from docs/ledger.md. It shares no code with Bayline, and uses nothing but Node.
import { createHash, createPublicKey, verify } from 'node:crypto';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');

function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(',')}]`;
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  const members = Object.keys(value)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`);
  return `{${members.join(',')}}`;
}

export function proofOfStep({ tool, input, output, provenAt }) {
  return sha256(canonical({ tool, input, output, at: provenAt }));
}

/** Gives the entries of an export that holds, and throws on one that doesn't. */
export function readVerified(text) {
  const [, ...entries] = text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const { checkpoint, publicKey, signature } = entries.pop();
  let previous = '0'.repeat(64);
  for (const [index, { hash, payload, ...link }] of entries.entries()) {
    const holds =
      link.sequence === index + 1 &&
      link.previousHash === previous &&
      hash === sha256(canonical(link)) &&
      (!payload || link.payloadDigest === sha256(payload.salt + canonical(payload.content)));
    if (!holds) throw new Error(`Broken at ${index + 1}`);
    previous = hash;
  }
  const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x: publicKey } });
  const isSigned = verify(
    null,
    Buffer.from(canonical(checkpoint)),
    key,
    Buffer.from(signature, 'base64url'),
  );
  if (!isSigned || checkpoint.hash !== previous) throw new Error('Broken at the checkpoint');
  return entries;
}
