"""`gbdt`: gradient-boosted trees that rerank candidate premises in four stages.

A fixed formula over similarity and neighbours' votes picks the candidates and gives each its
log-odds. Each stage keeps the best, adds dearer features, and corrects the log-odds with trees that
premsel ships. Trees that are trained on the library itself then correct those.

"Feature" has two senses here. A formula's features are its symbols, terms and so on, as for every
ranker. The trees' features are numbers about a candidate, and `tables` names them.

| module | job |
|---|---|
| ranker | the parameters, and which trees rank which goal |
| own_trees, training | a library's own trees; the examples that any trees are fitted to |
| stages, tables | running the stages; the features that each adds |
| candidates | a goal's similarities, and the fixed formula |
| unfolding | the last step: moving up what introduces the symbols of the best premises |
| votes, usage, conditional_votes | kernels over earlier proofs |
| overlap | kernels over formulas' features |
| matching, needs | kernels over terms |
| history | the indexes that the kernels read |
| trees, cache | fitting, applying and storing trees |
"""
