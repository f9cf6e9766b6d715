"""Lays entries out in the form that core.assets reads."""

from collections.abc import Iterable

from core import assets
from host_sim.support.errors import UserError

Entry = tuple[str, int, bytes]

LONGEST = 256**assets.LENGTH_SIZE - 1


def archive(entries: Iterable[Entry]) -> bytes:
    """Return the directory, then the data. Equal data is stored once."""
    buckets = [bytearray() for _ in range(assets.BUCKETS)]
    data = bytearray()
    offsets: dict[bytes, int] = {}
    for name, index, content in sorted(entries):
        if len(content) > LONGEST:
            raise UserError(f"content: {name} {index} is longer than {LONGEST} bytes")
        if content not in offsets:
            offsets[content] = assets.BUCKETS * assets.BUCKET_SIZE + len(data)
            data += content
        key = assets.key(name, index)
        bucket = buckets[key[0] % assets.BUCKETS]
        at = len(bucket)
        bucket += key
        bucket += offsets[content].to_bytes(assets.OFFSET_SIZE, "big")
        bucket += len(content).to_bytes(assets.LENGTH_SIZE, "big")
        if bucket.find(key) != at:
            raise UserError(f"content: {name} {index} is defined twice, or clashes: rename it")
        if len(bucket) > assets.BUCKET_SIZE:
            raise UserError("content: the pack's directory is full: raise core.assets.BUCKETS")
    return b"".join(bucket.ljust(assets.BUCKET_SIZE, b"\0") for bucket in buckets) + data
