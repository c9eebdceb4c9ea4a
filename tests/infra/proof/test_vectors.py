"""The public test cases of the Merkle tree and of signed notes."""

import json
from base64 import b64decode

import pytest

from infra.proof import merkle
from infra.proof.notes import BadNote, Checkpoint, Verifier, split
from tests.infra.proof.checking import proves_consistency, proves_inclusion
from tests.support.programs import shared


def cases(name):
    found = [
        json.loads(line) for line in shared("vectors", "merkle", name).read_text().splitlines()
    ]
    assert len(found) == 98
    return [(case, [b64decode(hash) for hash in case["proof"] or ()]) for case in found]


def tree():
    constants = json.loads(shared("vectors", "merkle", "constants.json").read_text())
    frontier, frontiers, nodes = (), [()], {}
    for size, leaf in enumerate(constants["leaf_inputs_hex"]):
        frontier, completed = merkle.append(frontier, size, merkle.leaf_hash(bytes.fromhex(leaf)))
        frontiers.append(frontier)
        nodes |= {(size + 1, height): hash for height, hash in enumerate(completed)}
    return constants, frontiers, nodes


def test_roots_and_frontiers():
    constants, frontiers, _ = tree()
    assert [merkle.root(each).hex() for each in frontiers] == constants["root_hashes_by_size"]
    assert [[hash.hex() for hash in each] for each in frontiers] == constants[
        "compact_ranges_by_size"
    ]


def test_inclusion_cases():
    for case, proof in cases("inclusion.jsonl"):
        leaf, root = b64decode(case["leafHash"] or ""), b64decode(case["root"] or "")
        held = proves_inclusion(case["leafIdx"], case["treeSize"], leaf, proof, root)
        assert held != case["wantErr"], case["file"]


def test_consistency_cases():
    for case, proof in cases("consistency.jsonl"):
        roots = [b64decode(case[name] or "") for name in ("root1", "root2")]
        held = proves_consistency(case["size1"], case["size2"], *roots, proof)
        # One valid case has placeholders for roots, which are too short to be hashes.
        assert held == (not case["wantErr"] and len(roots[0]) == 32), case["file"]


def test_our_proofs_are_the_published_ones():
    _, frontiers, nodes = tree()
    roots = [merkle.root(each) for each in frontiers]
    compared = 0
    for name, root, spans in (
        ("inclusion", "root", lambda c: merkle.inclusion_spans(c["leafIdx"], c["treeSize"])),
        ("consistency", "root2", lambda c: merkle.consistency_spans(c["size1"], c["size2"])),
    ):
        for case, proof in cases(f"{name}.jsonl"):
            if not case["wantErr"] and b64decode(case[root]) in roots:
                made = [merkle.root([nodes[n] for n in merkle.nodes(s)]) for s in spans(case)]
                assert made == proof, case["file"]
                compared += 1
    assert compared >= 10


def test_signed_notes_open_until_they_are_altered():
    notes = json.loads(shared("vectors", "note", "signed-notes.json").read_text())
    assert len(notes) == 3
    for case in notes:
        key = Verifier.parse(case["vkey"])
        assert (str(key), key.open(case["note"])) == (case["vkey"], case["text"])
        with pytest.raises(BadNote, match="does not match"):
            key.open(f"x{case['note']}")
    with pytest.raises(BadNote, match="not signed by"):
        Verifier.parse(notes[0]["vkey"]).open(notes[2]["note"])


def test_the_example_checkpoint():
    text, [(signer, _)] = split(shared("vectors", "note", "checkpoint-example.txt").read_text())
    checkpoint = Checkpoint.parse(text)
    assert (checkpoint.origin, checkpoint.size, str(checkpoint)) == (signer, 20852163, text)


@pytest.mark.parametrize("size", ["07", "-1", "+7", " 7", "7.0", "", "9" * 30])
def test_a_checkpoint_has_one_spelling_of_a_possible_size(size):
    assert Checkpoint.parse(f"log\n7\n{'A' * 43}=\n").size == 7
    with pytest.raises(BadNote):
        Checkpoint.parse(f"log\n{size}\n{'A' * 43}=\n")
