"""The `cluegiver` command. Never sent to the browser."""
