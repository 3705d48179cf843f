"""What the build runs under Node, in and beside the shipped Pyodide."""
