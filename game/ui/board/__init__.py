"""The board, as a component. It draws a position and reports gestures, and knows nothing else.

    board = PlayableBoard(element, clock, BoardOptions(on_gesture=play))
    board.show(position)
    board.update(changed_cells)
    board.configure(cell_size=48)
    board.destroy()

A `BoardView` is the same board without input. A page can have any number of either.
"""
