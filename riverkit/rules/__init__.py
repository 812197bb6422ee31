"""The three rule sets, and the after-capsize table. None imports another.

Each docstring begins with the id of the book's section that states the rule.
"""
