"""Pictures painted for the models that need an image of their own."""
