"""Uses the window at random, to find crashes, criticals, warnings and hangs. See __main__.py."""
