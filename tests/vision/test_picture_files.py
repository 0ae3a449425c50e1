import io
import struct
import subprocess
import sys
import zlib
from functools import cache

import numpy as np
import pillow_heif
import pypdfium2 as pdfium
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageCms, ImageDraw, PngImagePlugin

from gridsight_puzzles.errors import BadInputError
from gridsight_puzzles.formats.sniffing import is_picture
from gridsight_vision.files.loading import as_rgb, count_pages, from_array, open_pages
from gridsight_vision.files.overlays import overlay_of, write_annotated_pdf
from gridsight_vision.files.saving import encode, is_own_output

KINDS = ["PNG", "JPEG", "WEBP", "HEIF", "AVIF", "GIF", "TIFF", "BMP"]
RED = (200, 30, 30)


def card():
    """White, with a black top left corner."""
    image = Image.new("RGB", (96, 64), "white")
    image.paste("black", (0, 0, 32, 32))
    return image


def saved(image, kind, **options):
    file = io.BytesIO()
    if kind == "HEIF":
        pillow_heif.from_pillow(image).save(file, **options)
    else:
        image.save(file, kind, **options)
    return file.getvalue()


def only_image(data):
    (page,) = open_pages(data)
    assert page.image.mode == "RGB"
    return page.image


def looks_like(image, other):
    return image.size == other.size and np.abs(np.asarray(image, int) - np.asarray(other, int)).mean() < 4


def colours(image):
    return {colour for _, colour in image.getcolors(1 << 16)}


def located():
    exif = Image.Exif()
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSMapDatum: "somewhere"}
    return exif


def vector_pdf(page=b"", trailer=b""):
    """A page of 200×100 points with a black square at its bottom left."""
    return (
        b"%%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
        b"2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
        b"3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 100]/Contents 4 0 R%b>>endobj\n"
        b"4 0 obj<</Length 28>>stream\n2 0 0 2 0 0 cm 0 0 20 20 re f\nendstream endobj\n"
        b"trailer<</Root 1 0 R%b>>\n"
    ) % (page, trailer)


@pytest.mark.parametrize("kind", KINDS)
def test_each_format_is_known_by_its_content(kind):
    data = saved(card(), kind)
    assert is_picture(data)
    assert count_pages(data) == 1
    assert looks_like(only_image(data), card())


@pytest.mark.parametrize("text", [b"", b"BMW owners' sudoku, from the club's newsletter", b'{"genre": 1}'])
def test_text_is_no_picture(text):
    assert not is_picture(text)
    with pytest.raises(BadInputError, match=r"empty|not a picture"):
        count_pages(text)


@pytest.mark.parametrize(
    ("mode", "kind"),
    [("1", "TIFF"), ("L", "JPEG"), ("P", "PNG"), ("LA", "PNG"), ("CMYK", "JPEG"), ("F", "TIFF")],
)
def test_each_kind_of_pixel(mode, kind):
    assert looks_like(only_image(saved(card().convert(mode), kind)), card())


@pytest.mark.parametrize("white", [4095, 65535])
def test_deep_greys_are_scaled_and_not_clipped(white):
    levels = np.array([[0, white // 5, white]], np.uint16)
    assert np.asarray(only_image(saved(Image.fromarray(levels), "PNG")))[0, :, 0].tolist() == [0, 51, 255]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "AVIF", "HEIF"])
def test_the_exif_turn_is_made_once(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    data = saved(card().transpose(Image.Transpose.ROTATE_90), kind, exif=exif.tobytes())
    assert looks_like(as_rgb(only_image(data)), card())


def test_damaged_metadata_does_not_spoil_a_picture():
    data = saved(card(), "JPEG", exif=b"Exif\0\0nonsense", icc_profile=b"nonsense")
    assert looks_like(only_image(data), card())


def test_a_colour_profile_is_applied():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    renamed = swapped.replace("sRGB".encode("utf-16-be"), "sBGR".encode("utf-16-be"))
    image = only_image(saved(Image.new("RGB", (8, 8), RED), "PNG", icc_profile=renamed))
    assert looks_like(image, Image.new("RGB", (8, 8), RED[::-1]))


def test_srgb_under_another_name_leaves_the_pixels_as_they_are():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    renamed = srgb.replace("sRGB".encode("utf-16-be"), "Mine".encode("utf-16-be"))
    assert only_image(saved(card(), "PNG", icc_profile=renamed)).tobytes() == card().tobytes()


@pytest.mark.parametrize(
    ("inks", "backdrop"),
    [(["black"], 255), (["white"], 0), (["#ddd", "black"], 255), (["white", "black"], 128)],
)
def test_ink_on_a_transparent_ground_stays_visible(inks, backdrop):
    image = Image.new("RGBA", (200, 200))
    for number, ink in enumerate(inks):
        ImageDraw.Draw(image).line([(0, 50 + 50 * number), (200, 50 + 50 * number)], ink, 2)
    assert only_image(saved(image, "PNG")).getpixel((5, 5)) == (backdrop,) * 3


def test_a_white_card_with_a_transparent_margin_lies_on_white():
    image = Image.new("RGBA", (140, 100))
    image.paste(card(), (20, 20))
    assert as_rgb(image).getpixel((2, 2)) == (255, 255, 255)


def test_a_fax_gets_square_pixels():
    fax = saved(card().resize((96, 32)).convert("1"), "TIFF", compression="group4", dpi=(200, 100))
    assert only_image(fax).size == (96, 64)


@pytest.mark.parametrize(
    "convert",
    [
        lambda rgb: rgb,
        lambda rgb: rgb[..., 0],
        lambda rgb: rgb[..., :1],
        lambda rgb: rgb[..., 0] > 0,
        lambda rgb: rgb / 255,
        lambda rgb: rgb.astype(np.float32),
        lambda rgb: rgb.astype(np.uint16) * 257,
        lambda rgb: np.dstack([rgb, 255 - rgb[..., 0]]),
        lambda rgb: rgb[..., ::-1].tolist(),
    ],
)
def test_arrays(convert):
    assert looks_like(from_array(convert(np.asarray(card()))), card())


@pytest.mark.parametrize("array", [np.zeros(5), np.zeros((3, 9, 9)), np.zeros((0, 4)), np.array([["a"]])])
def test_an_array_that_is_no_picture_is_refused(array):
    with pytest.raises(BadInputError, match="picture"):
        from_array(array)


@pytest.mark.parametrize("side", [15_000, 40_000])
def test_too_many_pixels_are_refused_from_the_header_alone(side):
    data = bytearray(saved(card(), "PNG"))
    data[16:24] = struct.pack(">II", side, side)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    with pytest.raises(BadInputError, match="limit is 210 megapixels"):
        only_image(bytes(data))


def booklet(kind):
    first, *rest = [card().resize(size) for size in [(1800, 600), (600, 1700), (1600, 400)]]
    return saved(first, kind, save_all=True, append_images=rest, dpi=(100, 100))


@pytest.mark.parametrize("kind", ["TIFF", "PDF"])
def test_scanned_pages_come_at_their_own_resolution(kind):
    data = booklet(kind)
    assert count_pages(data) == 3
    pages = [(page.number, page.image.size) for page in open_pages(data, {3, 2, 9})]
    assert pages == [(2, (600, 1700)), (3, (1600, 400))]


def test_a_missing_file_says_so(tmp_path):
    with pytest.raises(BadInputError, match="cannot be read"):
        count_pages(tmp_path / "gone.png")


def test_an_encrypted_pdf_says_so():
    lock = b"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O(%b)/U(%b)>>/ID[(a)(a)]" % (b"o" * 32, b"u" * 32)
    with pytest.raises(BadInputError, match="encrypted"):
        count_pages(vector_pdf(trailer=lock))


def annotated_pdf(source, overlays):
    file = io.BytesIO()
    write_annotated_pdf(source, overlays, file)
    return file.getvalue()


def with_red_box(page):
    drawn = page.image.copy()
    drawn.paste(RED, (100, 200, 300, 260))
    return drawn


@pytest.mark.parametrize("layout", [b"", b"/Rotate 90", b"/Rotate 180/CropBox[10 20 150 90]"])
def test_an_overlay_lands_where_it_was_drawn_and_keeps_the_vectors(layout):
    (page,) = open_pages(vector_pdf(layout))
    output = annotated_pdf(vector_pdf(layout), [overlay_of(page, with_red_box(page))])
    assert looks_like(only_image(output), with_red_box(page))
    assert only_image(output).getpixel((102, 202)) == RED
    with pdfium.PdfDocument(output) as document:
        kinds = [thing.type for thing in document[0].get_objects(max_depth=1)]
    assert kinds == [pdfium.raw.FPDF_PAGEOBJ_PATH, pdfium.raw.FPDF_PAGEOBJ_FORM]


@pytest.mark.parametrize("kind", ["TIFF", "PDF"])
def test_an_annotated_booklet_keeps_its_pages(kind, tmp_path):
    data = tmp_path / "数独"
    data.write_bytes(booklet(kind))
    output = annotated_pdf(data, (overlay_of(page, with_red_box(page)) for page in open_pages(data, {2})))
    with pdfium.PdfDocument(output) as document:
        assert [round(page.get_width()) for page in document] == [1296, 432, 1152]
    assert [RED in colours(page.image) for page in open_pages(output)] == [False, True, False]
    assert is_own_output(output)
    assert not is_own_output(data)


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp"])
def test_outputs_carry_no_location(kind):
    photograph = Image.open(io.BytesIO(saved(card(), "JPEG", exif=located(), comment="somewhere")))
    output = encode(photograph, kind)
    assert b"somewhere" not in output
    assert looks_like(only_image(output), card())


@pytest.mark.parametrize("kind", ["png", "jpeg"])
def test_our_pictures_are_known_again(kind):
    assert is_own_output(encode(card(), kind))
    assert not is_own_output(saved(card(), kind))


def test_pillows_limit_on_pixels_is_neither_changed_nor_ours(monkeypatch):
    script = (
        "from PIL import Image; before = Image.MAX_IMAGE_PIXELS; import gridsight_vision.files.loading;"
        "assert Image.MAX_IMAGE_PIXELS == before"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
    files = [saved(card(), kind) for kind in ("PNG", "JPEG", "HEIF")]
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 100)
    assert [only_image(data).size for data in files] == [card().size] * 3
    assert overlay_of(next(open_pages(files[0])), Image.new("RGB", card().size, RED)).box == (0, 0, 96, 64)
    assert Image.MAX_IMAGE_PIXELS == 100


def as_hdr(image, transfer):
    """In BT.2020's primaries, with white at 203 nits, by the formulas of ITU-R BT.2100."""
    levels = np.asarray(image) / 255
    light = np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    nits = (
        203
        * light
        @ np.array([[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.088, 0.8956]]).T
    )
    if transfer == 16:
        power = (nits / 10_000) ** (2610 / 16384)
        signal = ((3424 / 4096 + 2413 / 128 * power) / (1 + 2392 / 128 * power)) ** (2523 / 32)
    else:
        scene = (nits / 1000) ** (1 / 1.2)
        bright = 0.17883277 * np.log((12 * scene - 0.28466892).clip(1e-9)) + 0.55991073
        signal = np.where(scene <= 1 / 12, np.sqrt(3 * scene), bright)
    return Image.fromarray((255 * signal).round().astype(np.uint8))


@pytest.mark.parametrize("transfer", [16, 18], ids=["PQ", "HLG"])
@pytest.mark.parametrize("kind", ["HEIF", "AVIF", "PNG"])
def test_an_hdr_picture_gets_its_colours_back(kind, transfer):
    image = card()
    image.paste((40, 90, 200), (32, 0, 96, 32))
    if kind == "PNG":
        (chunks := PngImagePlugin.PngInfo()).add(b"cICP", bytes([9, transfer, 0, 1]))
        data = saved(as_hdr(image, transfer), kind, pnginfo=chunks)
    else:
        data = saved(
            as_hdr(image, transfer),
            kind,
            quality=100,
            save_nclx_profile=True,
            matrix_coefficients=6,
            subsampling="4:4:4",
        )
        start = data.index(b"colrnclx") + 8
        data = data[:start] + bytes([0, 9, 0, transfer]) + data[start + 4 :]
    assert not looks_like(as_hdr(image, transfer), image)
    assert looks_like(only_image(data), image)


def test_a_png_needs_no_heavy_decoder():
    script = (
        "import sys; from gridsight_vision.files.loading import open_pages;"
        "next(open_pages(sys.stdin.buffer.read()));"
        "print({'pillow_heif', 'pypdfium2', 'cv2'} & set(sys.modules))"
    )
    run = subprocess.run([sys.executable, "-c", script], input=saved(card(), "PNG"), capture_output=True)
    assert run.stdout.strip() == b"set()"


@cache
def healthy_files():
    packed = [
        saved(card().convert("1"), "TIFF", compression="group4"),
        saved(card(), "TIFF", compression="tiff_lzw", save_all=True, append_images=[card()]),
    ]
    return [*packed, *(saved(card(), kind, exif=located().tobytes()) for kind in KINDS), vector_pdf()]


@settings(max_examples=200, suppress_health_check=list(HealthCheck))
@given(st.randoms(use_true_random=True))
def test_a_damaged_file_opens_or_is_refused_in_silence(capfd, recwarn, random):
    data = bytearray(random.choice(healthy_files()))
    for _ in range(random.randrange(4)):
        data[random.randrange(min(len(data), random.choice([60, 10_000])))] = random.randrange(256)
    if random.random() < 0.3:
        del data[random.randrange(len(data)) :]
    try:
        assert all(page.image.mode == "RGB" for page in open_pages(bytes(data)))
    except BadInputError as error:
        assert "\n" not in str(error)
    assert capfd.readouterr().err == ""
    assert not recwarn.list
