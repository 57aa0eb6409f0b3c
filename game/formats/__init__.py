"""One module a format: text or bytes in, values out."""
