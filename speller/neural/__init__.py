"""The neural prior: a language model's opinion of the candidates for doubtful words.

`questions` chooses what to ask, `model` answers, and `rescorer` hands the answers to the
decoder. `model` and its readers, `masked` and `causal`, need the extra `neural`.
"""
