"""Metamath databases: reading them, searching for proofs, and verifying those.

| module | job |
|---|---|
| source, reader | the text with its includes; its statements |
| theory | the logical assertions, and what each may use |
| store, grammar, clauses | terms for kernels; parsing; inference |
| proofs, verifying | proofs as they are written; the verifier |
| examples, counts | the steps of earlier proofs, and how often each rule served in each context |
| retrieval, policy, network | which assertions unify with a goal, and how likely each is to serve |
| search, prover | best-first search; setting it up for a theorem |
| elaborating | from the logical steps that it found to a compressed proof |
| library, stored | an import; searching and checking in an imported library |
| drafts | filling the gaps of a file |
"""
