"""Whatever bytes, reply or name comes in, the outcome is a valid value or a clear error."""

import io
import math
import re
import struct

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from layerproof.errors import LayerproofError
from layerproof.targets.configuration import Configuration
from layerproof.targets.protocol import FrameReader, Greeting, Listing, ProtocolError, encode_frame, parse, parse_reply
from layerproof.targets.target import TargetName, parse_name, resolve_target

MARKER = b"\0layerpf"  # as docs/protocol.md gives it
scalars = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text()
values = st.recursive(scalars, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=5)
chatter = st.lists(st.binary(max_size=8) | st.sampled_from([MARKER[:n] for n in range(8)]), max_size=4).map(b"".join)


def read_all(data, chunk=1 << 16):
    stream, stray, frames = io.BytesIO(data), [], []
    reader = FrameReader(lambda size: stream.read(min(size, chunk)), stray.append)
    try:
        while True:
            frames.append(reader.read())
    except EOFError:
        return frames, b"".join(stray)


@given(
    st.lists(
        st.tuples(
            chatter.filter(lambda noise: MARKER not in noise),
            st.dictionaries(st.text(), values, max_size=3),
            st.binary() | st.just(MARKER),
        ),
        max_size=3,
    ),
    st.integers(1, 40),
)
def test_frames_survive_any_chatter_between_them_and_any_chunking(parts, chunk):
    frames, stray = read_all(b"".join(noise + encode_frame(header, data) for noise, header, data in parts), chunk)
    assert frames == [(header, data) for _, header, data in parts]
    assert stray == b"".join(noise for noise, _, _ in parts)


@given(st.binary() | st.sampled_from([b"{}", b"[]", b'{"a":1}', b"[" * 100_000]), st.integers(0, 2**32 - 1) | st.none())
def test_any_bytes_after_a_marker_are_a_frame_or_an_error_or_the_end(body, announced):
    size = len(body) if announced is None else announced
    try:
        frames, _ = read_all(MARKER + struct.pack("<II", size, 0) + body)
    except ProtocolError as error:
        assert str(error).startswith("a frame")
    else:
        assert all(isinstance(header, dict) for header, _ in frames)
        assert bool(frames) == (size <= len(body))


@given(st.data())
def test_a_frame_that_is_cut_short_is_never_taken_for_whole(data):
    frame = encode_frame({"request": 1}, b"payload")
    assert read_all(frame[: data.draw(st.integers(0, len(frame) - 1))])[0] == []


def record(**fields):
    """Mostly well-formed, so that the deeper checks are reached."""
    return st.fixed_dictionaries(fields) | st.fixed_dictionaries(
        {}, optional={key: field | values for key, field in fields.items()}
    )


probes = st.integers(-1, 2)
sizes = st.integers(0, 3) | st.sampled_from([-1, 2**31 - 1, 2**64])
tensors = record(probe=probes, dtype=st.sampled_from(["float32", "float64", "?"]), shape=st.lists(sizes, max_size=4))
kinds = st.sampled_from(["error", "unsupported", "not_implemented", "broken", "pass"])
problems = record(kind=kinds, message=st.text(), step=st.none() | st.integers(-1, 9))
replies = record(
    tensors=st.lists(tensors, max_size=2),
    missing=st.lists(probes, max_size=1),
    unobserved=st.dictionaries(st.sampled_from(["output", "state", "other"]), st.text(), max_size=1),
    problem=st.none() | problems,
)


@given(replies, st.sampled_from([0, 4, 8, 12, 24]))
def test_any_reply_is_refused_or_accounts_for_the_output(catalogue, header, size):
    try:
        reply = parse_reply(header, bytes(size), catalogue["smoke/output"].probes)
    except ProtocolError as error:
        assert re.search("reply|shape", str(error))
    else:
        assert set(reply.observations) <= {0}
        assert reply.observations or reply.problem.kind in ("error", "unsupported", "not_implemented", "broken")


@given(st.lists(st.integers(0, 3), max_size=4), st.sampled_from(["float16", "float32", "float64"]), st.data())
def test_any_bits_in_a_tensor_arrive_as_the_numbers_that_they_mean(catalogue, shape, dtype, data):
    layout = f"<{math.prod(shape)}{'d' if dtype == 'float64' else 'f'}"
    payload = data.draw(st.binary(min_size=struct.calcsize(layout), max_size=struct.calcsize(layout)))
    header = {"tensors": [{"probe": 0, "dtype": dtype, "shape": shape}]}
    seen = parse_reply(header, payload, catalogue["smoke/output"].probes).observations[0]
    assert (seen.dtype, list(seen.values.shape)) == (dtype, shape)
    np.testing.assert_array_equal(seen.values.ravel(), struct.unpack(layout, payload))


@given(
    st.tuples(st.just(Greeting), record(protocol=st.integers(), versions=st.dictionaries(st.text(), st.text())))
    | st.tuples(st.just(Listing), record(lines=st.lists(record(code=st.text(), probe=probes)), problem=problems))
)
def test_a_bad_greeting_or_listing_names_the_key(message):
    kind, header = message
    try:
        parsed = parse(kind, header)
    except ProtocolError as error:
        assert re.match(r"the reply's `(protocol|versions|lines|problem)", str(error))
    else:
        assert parsed.model_fields_set == set(header)


words = st.from_regex(r"[a-z0-9][a-z0-9_.-]{0,8}", fullmatch=True)
pieces = ["mxnet", "torch", "keras", "@", ":", "+", "1.6.0", "2", "symbol", "hybrid", "jax", " ", ";", "$(", "\n", "/"]
names = st.text() | st.lists(st.sampled_from(pieces), max_size=6).map("".join)
names |= st.builds("{}@{}:{}".format, st.sampled_from(pieces[:3]), st.sampled_from(pieces), st.sampled_from(pieces))


@given(words, st.none() | st.from_regex(r"[0-9][a-z0-9.+]{0,8}", fullmatch=True), st.lists(words, unique=True))
def test_a_well_formed_name_gives_back_its_parts(family, version, variants):
    text = family + (f"@{version}" if version else "") + (f":{'+'.join(variants)}" if variants else "")
    assert parse_name(text) == TargetName(family, version, tuple(variants))


@given(names)
def test_any_name_is_refused_with_advice_or_holds_only_harmless_characters(text):
    try:
        target = resolve_target(text, Configuration())
    except LayerproofError as error:
        assert error.remedy
    else:
        assert re.fullmatch(r"[\w.@:+-]+", text, re.ASCII)
        assert all(re.fullmatch(r"[\w.@/=<>,*+\[\]-]+", line) for line in target.needs.requirements)
