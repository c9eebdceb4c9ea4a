// Signed checkpoints and RFC 9162 consistency proofs. The hashing and the signature check come
// from libraries, as browsers withhold `crypto.subtle` from pages on plain HTTP.

const bytes = (base64) => Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
const same = (a, b) => a.length === b.length && a.every((byte, index) => byte === b[index]);
const parent = (left, right) => Uint8Array.from(sha256.array([1, ...left, ...right]));

export function readCheckpoint(note) {
  const [origin, size, root] = note.split("\n");
  return { origin, size: Number(size), root: bytes(root) };
}

export function isSigned(note, verifierKey) {
  const [name, , ...rest] = verifierKey.trim().split("+");
  const key = bytes(rest.join("+")).slice(1);
  const end = note.lastIndexOf("\n\n") + 1;
  const text = new TextEncoder().encode(note.slice(0, end));
  const line = note.slice(end).split("\n").find((each) => each.startsWith(`— ${name} `));
  const signature = line && bytes(line.split(" ")[2]).slice(4);
  return signature?.length === 64 && nacl.sign.detached.verify(text, signature, key);
}

/** Whether the log of checkpoint `now` begins with the log of checkpoint `old`. */
export function isConsistent(old, now, proof) {
  if (old.size === now.size) return same(old.root, now.root);
  const hashes = proof.map(bytes);
  const half = (n) => Math.floor(n / 2);
  let [inOld, inNew] = [old.size - 1, now.size - 1];
  while (inOld % 2) [inOld, inNew] = [half(inOld), half(inNew)];
  let before = inOld ? hashes.shift() : old.root;
  let after = before;
  for (const hash of hashes) {
    if (inNew === 0) return false;
    if (inOld % 2 || inOld === inNew) {
      [before, after] = [parent(hash, before), parent(hash, after)];
      while (inOld && inOld % 2 === 0) [inOld, inNew] = [half(inOld), half(inNew)];
    } else {
      after = parent(after, hash);
    }
    [inOld, inNew] = [half(inOld), half(inNew)];
  }
  return inNew === 0 && same(before, old.root) && same(after, now.root);
}
