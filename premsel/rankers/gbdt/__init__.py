"""`gbdt`: gradient-boosted trees that rerank candidate premises in three stages.

A fixed formula over similarity and neighbours' votes picks 768 candidates and gives each its
log-odds. The trees of the first stage correct these from features of the goal and one candidate.
The second stage takes the best 384 and adds features that relate each to the others, weighted by
the first stage's probabilities. The third repeats that for the best 256, with larger trees.

"Feature" has two senses here. A formula's features are its symbols, terms and so on, as for every
ranker. The trees' features are numbers about a candidate, and `Candidates.names` lists a stage's.

| module | job |
|---|---|
| ranker | the parameters, and which trees rank which goal |
| training | running the stages, and training their trees |
| first_stage, later_stages | the table of features for each stage |
| usage, conditional_votes | kernels over earlier proofs |
| overlap | kernels over formulas' features |
| matching, needs | kernels over terms |
| history | the indexes that the kernels read |
| trees, cache | fitting, applying and storing trees |
"""
