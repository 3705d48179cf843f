"""What is kept on the device: documents, their versions, and backups."""
