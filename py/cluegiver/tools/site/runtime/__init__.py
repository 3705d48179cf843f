"""Other projects' scripts and WebAssembly: Pyodide, PyScript and idiomorph."""
