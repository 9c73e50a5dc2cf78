"""The skinned characters: one skeleton, one set of animations, a module for each figure."""
