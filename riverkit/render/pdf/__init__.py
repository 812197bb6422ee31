"""Documents as PDF. Only this package imports reportlab."""
