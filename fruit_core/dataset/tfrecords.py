"""TFRecord files of `tf.train.Example`, without TensorFlow."""

import struct
from collections.abc import Iterator, Mapping
from functools import cache
from typing import IO, Any

import google_crc32c
from google.protobuf import descriptor_pb2, descriptor_pool, message, message_factory, text_format

from fruit_core.errors import FruitError

# The messages of TensorFlow's feature.proto and example.proto, with the maps as lists of entries.
_SCHEMA = """
name: "example.proto" syntax: "proto3"
message_type { name: "Bytes" field { name: "value" number: 1 label: 3 type: TYPE_BYTES } }
message_type { name: "Integers" field { name: "value" number: 1 label: 3 type: TYPE_INT64 } }
message_type { name: "Feature"
  field { name: "bytes_list" number: 1 type_name: "Bytes" }
  field { name: "int64_list" number: 3 type_name: "Integers" } }
message_type { name: "Entry"
  field { name: "key" number: 1 type: TYPE_STRING }
  field { name: "value" number: 2 type_name: "Feature" } }
message_type { name: "Features" field { name: "feature" number: 1 label: 3 type_name: "Entry" } }
message_type { name: "Example" field { name: "features" number: 1 type_name: "Features" } }
"""
_HEADER = 12


def encode(features: Mapping[str, str | int]) -> bytes:
    """One record: its length and its data, each followed by a checksum."""
    example = _example_type()()
    for key, value in features.items():
        feature = example.features.feature.add(key=key).value
        if isinstance(value, str):
            feature.bytes_list.value.append(value.encode())
        else:
            feature.int64_list.value.append(int(value))
    data: bytes = example.SerializeToString()
    length = struct.pack("<Q", len(data))
    return length + _checksum(length) + data + _checksum(data)


def is_record(head: bytes) -> bool:
    return len(head) >= _HEADER and _checksum(head[:8]) == head[8:_HEADER]


def decode(file: IO[bytes]) -> Iterator[dict[str, str | int]]:
    """The first value of each feature of each record."""
    while header := file.read(_HEADER):
        if not is_record(header):
            raise FruitError("a record's header is damaged or cut short")
        data = file.read(struct.unpack("<Q", header[:8])[0])
        if _checksum(data) != file.read(4):
            raise FruitError("a record is damaged or cut short")
        try:
            entries = _example_type().FromString(data).features.feature
        except message.DecodeError:
            raise FruitError("a record is not a tf.train.Example") from None
        yield {
            entry.key: value.decode() if isinstance(value, bytes) else value
            for entry in entries
            for value in [*entry.value.bytes_list.value, *entry.value.int64_list.value][:1]
        }


def _checksum(data: bytes) -> bytes:
    crc = google_crc32c.value(data)
    return struct.pack("<I", ((crc >> 15 | crc << 17) + 0xA282EAD8) & 0xFFFFFFFF)


@cache
def _example_type() -> Any:
    pool = descriptor_pool.DescriptorPool()
    pool.Add(text_format.Parse(_SCHEMA, descriptor_pb2.FileDescriptorProto()))
    return message_factory.GetMessageClass(pool.FindMessageTypeByName("Example"))
