"""Modelling toolkit. Everything is in glTF terms: metres, +Y up, the front facing +Z."""
