"""What is stored, as Python values and as records. Nothing here does any I/O."""
