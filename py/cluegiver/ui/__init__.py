"""What the screen holds, how an event changes it, and how it is drawn."""
