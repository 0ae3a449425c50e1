"""Copies a PDF without what cameras have noted in its photographs, such as where they were taken."""

import base64
import io
import logging
import re
import zlib
from contextlib import suppress
from typing import BinaryIO

from pypdf import PdfReader
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    NameObject,
    NumberObject,
    PdfObject,
    StreamObject,
)

from gridsight_vision.files.guards import writing
from gridsight_vision.files.saving import PDF_MARK

_JPEG_NOTES = re.compile(rb"\xff[\xe1\xed](..)(?=Exif\0|http://ns\.adobe\.com/x|Photoshop 3\.0)", re.DOTALL)
"""The start of an EXIF, XMP or IPTC segment, with its length."""
_JPEG_2000_NOTES = re.compile(rb"uuid(?=JpgTiffExif->JP2|\xbe\x7a\xcf\xcb\x97\xa9\x42\xe8)")
"""The start of an EXIF or XMP box, whose length stands before it."""
_SPELT_OUT_JPEG = re.compile(rb"(?<=\sID)\s+(s4IA[!-uz\s]*+)~>|(?<=\sID)\s+((?i:ffd8ff)[0-9a-fA-F\s]*+)>")
"""A JPEG within a page's drawing commands, in ASCII85 or in hexadecimal."""
_NO_XMP = b'<x:xmpmeta xmlns:x="adobe:ns:meta/"/>'
_PHOTOGRAPH_FILTERS = ("/DCTDecode", "/DCT", "/JPXDecode")

logging.getLogger("pypdf").addHandler(logging.NullHandler())


def copy_without_notes(original: BinaryIO, target: BinaryIO) -> None:
    """`original` is as PDFium saves it. One object is held at a time, however thick the book."""
    reader = PdfReader(original)
    numbers = sorted((number, generation) for generation, used in reader.xref.items() for number in used)
    table = [b"xref\n0 1\n0000000000 65535 f \n"]
    position = _write(target, reader.pdf_header.encode() + b"\n%\xe2\xe3\xcf\xd3\n")
    for number, generation in numbers:
        thing = reader.get_object(number)
        reader.resolved_objects.clear()
        if thing is None:
            continue
        body = _spelt(_without_notes(thing) if isinstance(thing, StreamObject) else thing)
        table.append(b"%d 1\n%010d %05d n \n" % (number, position, generation))
        position += _write(target, b"%d %d obj\n%b\nendobj\n" % (number, generation, body))
    trailer = DictionaryObject({k: v for k, v in reader.trailer.items() if k in ("/Root", "/Info", "/ID")})
    trailer[NameObject("/Size")] = NumberObject(numbers[-1][0] + 1)
    ending = b"trailer\n%b\n%bstartxref\n%d\n%%%%EOF\n" % (_spelt(trailer), PDF_MARK, position)
    _write(target, b"".join(table) + ending)


def _write(target: BinaryIO, data: bytes) -> int:
    with writing():
        return target.write(data)


def _spelt(thing: PdfObject) -> bytes:
    file = io.BytesIO()
    thing.write_to_stream(file)
    return file.getvalue()


def _without_notes(stream: StreamObject) -> StreamObject:
    if stream.get("/Type") == "/Metadata" or stream.get("/Subtype") == "/XML":
        return _refilled(stream, _NO_XMP)
    filters = _listed(stream, "/Filter")
    is_photograph = bool(filters) and str(filters[-1]) in _PHOTOGRAPH_FILTERS
    if stream.get("/Subtype") == "/Image" and not is_photograph:
        return stream  # bare pixels
    try:
        data = stream.get_data()  # this leaves a photograph as its file
    except Exception:  # a viewer cannot unpack it either
        return stream
    if (blanked := _blanked(data)) == data:
        return stream
    if not is_photograph:
        return _refilled(stream, zlib.compress(blanked), NameObject("/FlateDecode"))
    settings = _listed(stream, "/DecodeParms")[len(filters) - 1 :]
    return _refilled(stream, blanked, filters[-1], *settings[:1])


def _listed(stream: StreamObject, key: str) -> list[PdfObject]:
    value = stream[key] if key in stream else ArrayObject()
    return [each.get_object() or each for each in value] if isinstance(value, ArrayObject) else [value]


def _refilled(stream: StreamObject, data: bytes, *packing: PdfObject) -> StreamObject:
    """`packing` is the filter that `data` is in, if any, and then that filter's settings."""
    keys = NameObject("/Filter"), NameObject("/DecodeParms")
    refilled = StreamObject()
    refilled.update({key: value for key, value in stream.items() if key not in (*keys, "/DL")})
    refilled.update(zip(keys, packing, strict=False))
    refilled.set_data(data)
    return refilled


def _blanked(data: bytes) -> bytes:
    """Notes are overwritten rather than cut out, as a file may hold offsets that point beyond them."""
    spans = [(found.end(), found.start(1) + int.from_bytes(found[1])) for found in _JPEG_NOTES.finditer(data)]
    for found in _JPEG_2000_NOTES.finditer(data, 4):
        box = found.start() - 4
        spans.append((found.end(), box + int.from_bytes(data[box : found.start()])))
    blanked = bytearray(data)
    for start, end in spans:
        blanked[start:end] = bytes(len(blanked[start:end]))
    return _SPELT_OUT_JPEG.sub(_blanked_spelt_out, bytes(blanked)) if b"ID" in data else bytes(blanked)


def _blanked_spelt_out(found: re.Match[bytes]) -> bytes:
    with suppress(ValueError):
        if found[1]:
            return b" %b~>" % base64.a85encode(_blanked(base64.a85decode(found[1])), wrapcol=76)
        return b" %b>" % _blanked(bytes.fromhex("".join(found[2].decode().split()))).hex().encode()
    return found[0]
