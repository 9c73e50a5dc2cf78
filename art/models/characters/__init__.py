"""The skinned characters: one skeleton, a module for each figure and each way of moving."""
