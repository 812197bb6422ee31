"""The printed pack: the only code that imports reportlab."""
