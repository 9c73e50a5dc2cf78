"""Signal processing that knows nothing of what a sound depicts."""
