"""The picture under a map."""

import base64
import json
from io import BytesIO

import pytest
from PIL import ExifTags, Image

from hexmat import BadInput, Fight
from hexmat.files import backdrops
from hexmat.files.backdrops import Backdrop
from tests.engine.tiny import arena


def drawn(kind="PNG"):
    Image.new("RGB", (40, 30)).save(data := BytesIO(), kind)
    return data.getvalue()


@pytest.fixture
def load(tmp_path):
    def load_(data, file="ford.art"):
        (tmp_path / "ford.art").write_bytes(data)
        scenario = arena.scenario()
        scenario["map"]["picture"] = {"file": file}
        (tmp_path / "ford.json").write_text(json.dumps(scenario))
        return Fight.load(tmp_path / "ford.json")

    return load_


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF"])
def test_a_picture_is_known_by_its_bytes_and_travels_in_the_saved_fight(load, tmp_path, kind):
    with load(drawn(kind)) as fight:
        fight.save(tmp_path / "ford.hexmat")
    (tmp_path / "ford.art").unlink()
    address = Fight.load(tmp_path / "ford.hexmat").board.spec.picture.file
    assert Backdrop.from_address(address) == (drawn(kind), f"image/{kind.lower()}", (40, 30))


def test_a_phones_photograph_with_a_second_frame_is_a_jpeg():
    frame = Image.new("RGB", (4, 3))
    frame.save(data := BytesIO(), "MPO", save_all=True, append_images=[frame])
    assert Backdrop.of(data.getvalue()).media_type == "image/jpeg"


def test_a_photograph_is_turned_upright_as_a_browser_turns_it():
    image, notes = Image.new("RGB", (40, 30), "blue"), Image.Exif()
    image.paste("red", (0, 0, 20, 30))
    notes[ExifTags.Base.Orientation] = 6  # Its left side is the top.
    image.save(data := BytesIO(), "JPEG", exif=notes)
    photograph = Backdrop.of(data.getvalue())
    upright = photograph.decoded()
    assert photograph.pixels == upright.size == (30, 40)
    assert [upright.getpixel((15, y))[0] > 200 for y in (5, 35)] == [True, False]


@pytest.mark.filterwarnings("error")
def test_damage_to_a_cameras_notes_does_not_cost_its_picture():
    Image.new("RGB", (4, 3)).save(data := BytesIO(), "JPEG", exif=b"Exif\0\0II*\0\x08\0\0\0\x09\0")
    assert Backdrop.of(data.getvalue()).decoded().size == (4, 3)


@pytest.mark.parametrize(
    ("data", "file", "cause"),
    [
        (b"", "ford.art", "not a picture"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "ford.art", "not a picture"),
        (drawn("BMP"), "ford.art", "not a picture"),
        (b"", "elsewhere.png", "there is no file"),
        (b"", "data:image/png;base64,A", "damaged"),
        (b"", "data:image/png;base64,PGI+", "not a picture"),
    ],
    ids=["empty", "svg", "bmp", "missing", "cut short", "mislabelled"],
)
def test_what_a_browser_could_not_show_is_bad_input(load, data, file, cause):
    with pytest.raises(BadInput, match=cause):
        load(data, file)


@pytest.mark.parametrize(("limit", "value"), [("MOST_PIXELS", 1000), ("MOST_PIXELS", 100), ("LARGEST_FILE", 10)])
def test_too_large_a_picture_is_bad_input(load, monkeypatch, limit, value):
    data = drawn()
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", Image.MAX_IMAGE_PIXELS)  # So that it is put back afterwards.
    monkeypatch.setattr(f"hexmat.files.backdrops.{limit}", value)
    with pytest.raises(BadInput, match="scale it down"):
        load(data)


def test_base_64_is_the_same_across_its_pieces_and_line_breaks(monkeypatch):
    monkeypatch.setattr(backdrops, "_PIECE", 9)
    for length in range(70):
        data = bytes(range(length))
        assert backdrops.from_base64(base64.encodebytes(data).decode()) == data
        assert Backdrop(data, "image/png", (1, 1)).address.endswith("," + base64.b64encode(data).decode())
    with pytest.raises(ValueError, match="padding"):
        backdrops.from_base64("QUJDQUJDQUJDQUI")
