"""The Mizar Mathematical Library, translated to first-order logic as MPTP does.

| module | job |
|---|---|
| library | the articles in order, as one library |
| installation | finding and reading the files |
| exports | an article's exported formulas, matched with its text |
| outline, tokens | the items and references in a text |
| translation, connectives | XML to terms |
| constructors, abstractions | symbols; Fraenkel and choice terms |
| background, numerals | what Mizar knows without a reference |
| references | names, in Mizar's spelling |
"""
