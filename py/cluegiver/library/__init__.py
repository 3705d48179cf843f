"""The decks on this device, and which of their cards are played or hidden."""
