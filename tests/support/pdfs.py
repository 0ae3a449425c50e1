"""PDFs written out by hand, to get what no library of ours would make."""

FONT = b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"


def stream(data, entries=b""):
    return b"<<%b/Length %d>>stream\n%b\nendstream" % (entries, len(data), data)


def one_page(drawing, *objects, page=b"", resources=b"", catalog=b"", size=(400, 400)):
    """`objects` are numbered from 5. The font /F is at hand."""
    bodies = [
        b"<</Type/Catalog/Pages 2 0 R%b>>" % catalog,
        b"<</Type/Pages/Kids[3 0 R]/Count 1>>",
        b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 %d %d]/Contents 4 0 R/Resources<</Font<</F%b>>%b>>%b>>"
        % (*size, FONT, resources, page),
        stream(drawing),
        *objects,
    ]
    data, table = b"%PDF-1.7\n", b"0000000000 65535 f \n"
    for number, body in enumerate(bodies, 1):
        table += b"%010d 00000 n \n" % len(data)
        data += b"%d 0 obj\n%b\nendobj\n" % (number, body)
    count = len(bodies) + 1
    ending = b"xref\n0 %d\n%btrailer\n<</Root 1 0 R/Size %d>>\nstartxref\n%d\n%%%%EOF\n"
    return data + ending % (count, table, count, len(data))
