"""`gbdt`: boosted trees that rerank the candidates of cheap methods, in three stages.

| module | job |
|---|---|
| history | indexes over formulas and proofs |
| terms | statements as tables of terms |
| usage, precedents | kernels over earlier proofs |
| overlap | kernels over features |
| matching, demand | kernels over terms |
| evidence | a table about a goal's candidates |
| review | more about the best of them, given the verdict so far |
| training | trees from the tables of earlier theorems |
| forest | growing, applying and storing trees |
| ranker | the parameters, checkpoints and cache |
"""
