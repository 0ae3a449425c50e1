import base64
import errno
import io
import zlib

import numpy as np
import pypdf
import pytest
from PIL import ExifTags, Image

from gridsight_vision.files import pdf
from gridsight_vision.files.loading import open_page
from gridsight_vision.files.overlays import overlay_of, write_annotated_pdf
from support.pdfs import FONT, one_page, stream

RED = (200, 30, 30)
SECRET = b"somewhere"
PICTURE = b"/Type/XObject/Subtype/Image/Width 64/Height 48/BitsPerComponent 8/ColorSpace/DeviceRGB"
LOGO = b"q 9 0 0 9 0 0 cm BI /W 1/H 1/BPC 8/CS/G/F/AHx ID 80> EI Q "


def annotated(data, overlays=()):
    write_annotated_pdf(data, overlays, file := io.BytesIO())
    return file.getvalue()


def pixels(data):
    return np.asarray(open_page(data, 1).image)


def photograph(kind="JPEG"):
    exif, file = Image.Exif(), io.BytesIO()
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSMapDatum: SECRET.decode()}
    Image.new("RGB", (64, 48), RED).save(file, kind, exif=exif, xmp=SECRET)
    box = b"uuidJpgTiffExif->JP2" + exif.tobytes()
    return file.getvalue() + ((len(box) + 4).to_bytes(4) + box if kind == "JPEG2000" else b"")


def showing(data, filters, *others):
    drawing, names = b"400 0 0 400 0 0 cm /P Do", b"/XObject<</P 5 0 R>>"
    return one_page(drawing, stream(data, PICTURE + filters), *others, resources=names)


def inline(data, filters):
    return one_page(b"400 0 0 400 0 0 cm BI /W 64/H 48/BPC 8/CS/RGB/F%b ID\n%b\nEI" % (filters, data))


def with_owner_password(data):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(data))
    writer.encrypt("", "owner", algorithm="RC4-128")
    writer.write(file := io.BytesIO())
    return file.getvalue()


def all_that_is_in(data):
    reader = pypdf.PdfReader(io.BytesIO(data), strict=True)
    things = [reader.get_object(number) for number in reader.xref[0]]
    streams = b"".join(thing.get_data() for thing in things if hasattr(thing, "get_data"))
    spelt_out = streams.partition(b"/A85/DCT] ID")[2].partition(b"~>")[0]
    return data + streams + base64.a85decode(spelt_out)


ASCII85 = base64.a85encode(photograph()) + b"~>"
LOCATED = {
    "plain": showing(photograph(), b"/Filter/DCTDecode"),
    "ascii85": showing(ASCII85, b"/Filter[/ASCII85Decode/DCTDecode]"),
    "deflated": showing(
        zlib.compress(photograph()), b"/Filter[/FlateDecode/DCTDecode]/DecodeParms[null<</ColorTransform 1>>]"
    ),
    "owner password": with_owner_password(showing(photograph(), b"/Filter/DCTDecode")),
    "jpeg 2000": showing(photograph("JPEG2000"), b"/Filter/JPXDecode"),
    "inline": inline(photograph(), b"/DCT"),
    "inline ascii85": inline(ASCII85, b"[/A85/DCT]"),
    "xmp": showing(bytes(RED) * 64 * 48, b"/Metadata 6 0 R", stream(SECRET, b"/Type/Metadata/Subtype/XML")),
}


@pytest.mark.parametrize("way", LOCATED)
def test_photographs_lose_their_location_and_nothing_else(way):
    original = LOCATED[way]
    output = annotated(original)
    assert SECRET in all_that_is_in(original)
    assert SECRET not in all_that_is_in(output)
    assert np.array_equal(pixels(output), pixels(original))
    assert np.abs(pixels(output)[800, 800] - np.array(RED)).max() < 4


class FullDisk(io.BytesIO):
    def write(self, data):
        if self.tell() + len(data) > 200:
            raise OSError(errno.ENOSPC, "No space left on device")
        return super().write(data)


def test_a_failed_write_is_raised_as_what_it_is():
    with pdf.opened(LOCATED["plain"]) as document, pytest.raises(OSError, match="No space"):
        pdf.save(document, FullDisk())
    with pytest.raises(OSError, match="No space"):
        write_annotated_pdf(LOCATED["plain"], [], FullDisk())


WHITE_BOX = stream(b"1 g 0 0 200 200 re f 0 g 0 0 50 50 re f", b"/Subtype/Form/BBox[0 0 200 200]")
FIELD = b"/Subtype/Widget/FT/Tx/T(a)/V(8)/DA(/F 150 Tf 0 g)/MK<</BG[1]>>"
FORM = b"/AcroForm<</Fields[5 0 R]/DR<</Font<</F%b>>>>%%b>>" % FONT
ANNOTATIONS = {
    "field": (FIELD + b"/AP<</N 6 0 R>>", FORM % b""),
    "field that the viewer must draw": (FIELD, FORM % b"/NeedAppearances true"),
    "stamp": (b"/Subtype/Stamp/AP<</N 6 0 R>>", b""),
}


@pytest.mark.parametrize("layout", [b"", b"/Rotate 90/CropBox[20 40 380 390]"])
@pytest.mark.parametrize("kind", ANNOTATIONS)
def test_annotations_are_seen_and_answers_lie_over_them(kind, layout):
    entries, catalog = ANNOTATIONS[kind]
    annotation = b"<</Type/Annot/F 4/P 3 0 R/Rect[100 100 300 300]%b>>" % entries
    original = one_page(b"", annotation, WHITE_BOX, page=b"/Annots[5 0 R]" + layout, catalog=catalog)
    page = open_page(original, 1)
    assert (np.asarray(page.image) < 50).mean() > 0.005
    drawn = page.image.copy()
    drawn.paste(RED, (700, 700, 900, 900))
    shown = pixels(annotated(original, [overlay_of(page, drawn)]))
    assert (np.abs(shown - np.asarray(drawn, int)) > 60).mean() < 0.002


def test_a_page_keeps_annotations_that_are_not_in_the_way():
    note = b"<</Type/Annot/Subtype/Stamp/Rect[0 0 50 50]/AP<</N 6 0 R>>>>"
    original = one_page(b"", note, WHITE_BOX, page=b"/Annots[5 0 R]")
    drawn = (page := open_page(original, 1)).image.copy()
    drawn.paste(RED, (700, 700, 900, 900))
    output = annotated(original, [overlay_of(page, drawn)])
    assert len(pypdf.PdfReader(io.BytesIO(output)).pages[0].annotations) == 1


def test_a_scan_in_scaled_forms_keeps_its_resolution():
    scan = (
        b"/Subtype/Image/Width 2000/Height 2000/BitsPerComponent 1/ColorSpace/DeviceGray/Filter/FlateDecode"
    )
    form = b"/Subtype/Form/BBox[0 0 2000 2000]/Resources<</XObject<</X %d 0 R>>>>"
    data = one_page(
        b"0.4 0 0 0.4 0 0 cm /X Do",
        stream(b"0.25 0 0 0.25 0 0 cm /X Do", form % 6 + b"/Matrix[2 0 0 2 0 0]"),
        stream(b"2000 0 0 2000 0 0 cm /X Do", form % 7),
        stream(zlib.compress(bytes(500_000)), scan),
        resources=b"/XObject<</X 5 0 R>>",
    )
    assert open_page(data, 1).image.size == (2000, 2000)


STEPS = [20 + 30.1 * step for step in range(12)]
HAIRLINES = {
    "gaps between white cells": b"20 20 361 360 re f 1 g "
    + b"".join(b"%f 20 30 360 re f " % (x + 0.1) for x in STEPS),
    "shapes with no width": b"".join(b"%f 20 0 360 re f " % x for x in STEPS),
    "shapes with next to none": b"".join(b"%f 20 0.01 360 re f " % x for x in STEPS),
}


@pytest.mark.parametrize("logo", [b"", LOGO], ids=["alone", "beside a picture"])
@pytest.mark.parametrize("way", HAIRLINES)
def test_no_hairline_is_lost(way, logo):
    row = pixels(one_page(logo + HAIRLINES[way]))[800, :, 0]
    assert all(row[round(4 * x) - 2 : round(4 * x) + 3].min() < 220 for x in STEPS)
