"""Physical models and instruments that the recipes play."""
