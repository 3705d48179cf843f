"""Adding, changing and saving players."""
