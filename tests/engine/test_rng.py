from collections import Counter

from core import rng


def started(entropy):
    state = bytearray(1 + rng.SIZE)
    rng.seed(state, 1, entropy)
    return state


def chi_squared(counts, bins):
    expected = counts.total() / bins
    assert len(counts) == bins
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_the_halves_follow_a_plain_32_bit_xorshift():
    state = started(b"seed")
    word = int.from_bytes(state[1:], "big")
    for _ in range(500):
        word ^= word << 13 & 0xFFFFFFFF
        word ^= word >> 17
        word ^= word << 5 & 0xFFFFFFFF
        assert rng.below(state, 1, 65536) == (word >> 16) + word & 0xFFFF
    assert state[0] == 0


def test_first_draws_are_even_over_neighbouring_seeds():
    counts = Counter(rng.below(started(str(seed).encode()), 1, 144) for seed in range(14400))
    assert chi_squared(counts, 144) < 201  # exceeded once in a thousand by a fair source


def test_a_limit_that_does_not_divide_the_range_is_not_biased():
    state = started(b"bias")
    low = sum(rng.below(state, 1, 43690) < 21845 for _ in range(4000))
    assert 1880 < low < 2120  # a plain remainder would give 2667


def test_every_shuffle_is_as_likely_as_the_next():
    state = started(b"shuffle")
    counts = Counter()
    for _ in range(4800):
        cards = bytearray(range(4))
        rng.shuffle(state, 1, cards)
        counts[bytes(cards)] += 1
    assert chi_squared(counts, 24) < 50
