"""Made-up moves, for tests that care only about bytes."""


def state(save):
    return b"".join(save.sections)


def move(save, chance, runs=5):
    """Change `runs` pairs of bytes, anywhere in any section."""
    for _ in range(runs):
        section = chance.choice(save.sections)
        at = chance.randrange(len(section) - 1)
        section[at] ^= chance.randrange(1, 256)
        section[at + 1] = chance.randrange(256)


def play(save, chance, count, runs=5):
    """Make moves as the main loop does."""
    for _ in range(count):
        move(save, chance, runs)
        save.commit()
        save.tidy()
