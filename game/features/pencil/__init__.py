"""The pencil: suppose that cells are mines or safe, and see what each number would need."""
