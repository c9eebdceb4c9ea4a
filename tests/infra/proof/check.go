// Checks a server's checkpoints and proofs, given as JSON, with Go's own sumdb packages.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"strconv"
	"strings"

	"golang.org/x/mod/sumdb/note"
	"golang.org/x/mod/sumdb/tlog"
)

type proof struct {
	Seq, Old, Size int64
	Entry          string
	Proof          []tlog.Hash
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	var given struct {
		Key                    string
		Checkpoints            []string
		Inclusion, Consistency []proof
	}
	must(json.NewDecoder(os.Stdin).Decode(&given))
	key, err := note.NewVerifier(given.Key)
	must(err)

	roots := map[int64]tlog.Hash{}
	for _, signed := range given.Checkpoints {
		opened, err := note.Open([]byte(signed), note.VerifierList(key))
		must(err)
		lines := strings.Split(opened.Text, "\n")
		size, err := strconv.ParseInt(lines[1], 10, 64)
		must(err)
		roots[size], err = tlog.ParseHash(lines[2])
		must(err)
	}
	for _, p := range given.Inclusion {
		leaf := tlog.RecordHash([]byte(p.Entry))
		must(tlog.CheckRecord(p.Proof, p.Size, roots[p.Size], p.Seq-1, leaf))
	}
	for _, p := range given.Consistency {
		must(tlog.CheckTree(p.Proof, p.Size, roots[p.Size], p.Old, roots[p.Old]))
	}
	fmt.Println(len(roots), len(given.Inclusion), len(given.Consistency))
}
