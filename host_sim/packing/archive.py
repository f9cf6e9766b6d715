"""Lays entries out in the form that core.assets reads."""

from binascii import crc32
from collections.abc import Iterable
from itertools import accumulate

from core import assets
from host_sim.support.errors import UserError

Entry = tuple[str, int, bytes]

LONGEST = 2**assets.LENGTH_BITS - 1
_LARGEST_PACK = 256**assets.PLACE_SIZE >> assets.LENGTH_BITS
ENTRY_SIZE = assets.KEY_SIZE + assets.PLACE_SIZE


def archive(entries: Iterable[Entry]) -> bytes:
    """Return the directory, then the data. What is part of longer data is not stored again."""
    entries = sorted(entries)
    table_size = (assets.BUCKETS + 1) * assets.START_SIZE
    data_at = table_size + len(entries) * ENTRY_SIZE
    buckets = [bytearray() for _ in range(assets.BUCKETS)]
    data = bytearray()
    offsets: dict[bytes, int] = {}
    for content in sorted({entry[2] for entry in entries}, key=lambda one: (-len(one), one)):
        found = data.find(content)
        offsets[content] = data_at + (len(data) if found < 0 else found)
        if found < 0:
            data += content
    if data_at + len(data) >= _LARGEST_PACK:
        raise UserError(f"content: there is more than the {_LARGEST_PACK} bytes that a pack holds")
    for name, index, content in entries:
        if len(content) > LONGEST:
            raise UserError(f"content: {name} {index} is longer than {LONGEST} bytes")
        key = crc32(name.encode(), index).to_bytes(assets.KEY_SIZE, "big")
        bucket = buckets[key[0]]
        at = len(bucket)
        bucket += key
        place = offsets[content] << assets.LENGTH_BITS | len(content)
        bucket += place.to_bytes(assets.PLACE_SIZE, "big")
        if bucket.find(key) != at:
            raise UserError(f"content: {name} {index} is defined twice, or clashes: rename it")
        if len(bucket) > assets.BUCKET_SIZE:
            raise UserError("content: the pack's directory is full: raise core.assets.BUCKET_SIZE")
    starts = accumulate(map(len, buckets), initial=table_size)
    table = b"".join(start.to_bytes(assets.START_SIZE, "big") for start in starts)
    return table + b"".join(buckets) + data
