"""The neural prior: a causal language model's opinion of the candidates for doubtful words.

`questions` chooses what to ask, `model` answers, `pooling` joins the answers to the base prior,
and `rescorer` is what the facade calls. Only `loading` and `model` need the extra `neural`.
"""
