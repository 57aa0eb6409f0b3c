"""The families of patterns, their pictures, and the sheet that shows them."""
