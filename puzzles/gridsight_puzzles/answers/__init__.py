"""The styles of answer. Each says which places it fills, and how it is written, drawn and played."""
