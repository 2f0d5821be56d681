"""A link as a QR code."""

Squares = tuple[tuple[bool, ...], ...]


def qr_code(link: str) -> Squares:
    """Row by row, whether each square is dark, with the clear border that a camera needs."""
    import segno  # The first frame need not wait for this.

    return tuple(tuple(map(bool, row)) for row in segno.make_qr(link, error="m").matrix_iter())
