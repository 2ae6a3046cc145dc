"""`gbdt`: boosted trees that rerank the candidates of cheap methods, twice.

| module | job |
|---|---|
| history | indexes over formulas and proofs |
| usage, overlap | kernels over earlier proofs, and over features |
| evidence | a table about a goal's candidates; then a second, which knows the first's verdict |
| training | trees from the tables of earlier theorems |
| forest | growing, applying and storing trees |
| ranker | the parameters, checkpoints and cache |
"""
