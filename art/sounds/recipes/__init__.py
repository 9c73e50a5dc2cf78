"""The sounds themselves. Every module here is imported, and registers with the catalog."""
