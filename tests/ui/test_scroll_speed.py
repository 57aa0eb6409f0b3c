from game.ui.board.scroll_speed import ScrollSpeed


def scroll(speed, pixels, frame_ms, frames=6, start=0):
    steps = range(start, start + frames)
    return [speed.outruns_the_device(0, step * pixels, step * frame_ms) for step in steps]


def test_a_device_that_keeps_up_is_never_outrun():
    assert not any(scroll(ScrollSpeed(), pixels=90, frame_ms=16.7, frames=100))


def test_slow_drags_and_single_jumps_always_get_cells():
    assert not any(scroll(ScrollSpeed(), pixels=5, frame_ms=50))
    assert not any(scroll(ScrollSpeed(), pixels=900, frame_ms=400))


def test_a_slow_device_is_found_out_once_and_outrun_by_every_later_fling():
    speed = ScrollSpeed()
    assert scroll(speed, pixels=40, frame_ms=50) == [False] * 3 + [True] * 3
    assert scroll(speed, pixels=40, frame_ms=16.7, start=100) == [False] + [True] * 5
    assert not any(scroll(speed, pixels=4, frame_ms=16.7, start=200))
