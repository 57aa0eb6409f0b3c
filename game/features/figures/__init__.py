"""The speed players' figures. None of this loads until it has been asked for."""
