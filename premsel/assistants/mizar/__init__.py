"""The Mizar Mathematical Library, translated to first-order logic as MPTP does.

| module | job |
|---|---|
| library | the articles in order, as one library |
| installation | finding and reading the files |
| exports | an article's exported formulas, matched with its text |
| outline, tokens | the items and references in a text |
| translation, connectives, flexary | XML to terms |
| constructors, abstractions | symbols; Fraenkel and choice terms |
| background, numerals, stating | what Mizar knows without a reference, and where that stands |
| references | names, in Mizar's spelling |
| verifier, tasks | running Mizar: here, and where provers run |
| analysis, meanings | the inferences in its XML; their statements as terms |
| excerpts | lemmas, instances of schemes and exact references, from that analysis |
| implicit | the background that some statements can need |
| micro, preludes | a theorem as an article of its own, for `minimize` |
| drafts | an author's article: its gaps as problems, and their proofs as text |
| searching, candidates, trials | finding a gap's references with Mizar's own checker |
| repairs, steps, notation, editing | from a proof to words in the article |
| accepting | which of those Mizar accepts |
"""
