"""The ports of `game.app`, and other thin layers over the browser."""
