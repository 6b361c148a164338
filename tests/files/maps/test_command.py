import json
from pathlib import Path

import pytest
from PIL import Image

from hexmat import Fight
from hexmat.cli import main
from tests.files.maps.samples import HEXES, SQUARES, YARDS, portal, sheet, tileset, tmx, uvtt, zipped


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("crypt.dd2vtt").write_text(uvtt([[(0, 2), (3, 2)]], [portal((3, 2), (4, 2))]))


@pytest.fixture
def hexmat(capsys):
    return lambda *arguments: (main(arguments), *capsys.readouterr())


def test_json_counts_cells_and_doors_and_writes_nothing(hexmat):
    status, out, _ = hexmat("import", "crypt.dd2vtt", "--rules", SQUARES, "--scale", "2", "--json")
    assert (status, [json.loads(out)[key] for key in ("columns", "rows", "cells", "doors")]) == (0, [16, 16, 256, 1])
    assert [path.name for path in Path().iterdir()] == ["crypt.dd2vtt"]


@pytest.mark.parametrize("rules", [SQUARES, HEXES, YARDS])
def test_an_imported_map_opens_without_figures_and_is_drawn_over_its_picture(hexmat, rules):
    assert hexmat("import", "crypt.dd2vtt", "--rules", rules, "-o", "crypt.yaml")[0] == 0
    assert "file: crypt-picture.png" in Path("crypt.yaml").read_text()
    assert hexmat("check", "crypt.yaml")[0] == 0
    assert "no figures yet" in hexmat("show", "crypt.yaml")[1]
    assert hexmat("show", "crypt.yaml", "-o", "seen.png")[0] == hexmat("show", "crypt.yaml", "-o", "seen.svg")[0] == 0
    _, (red, green, blue) = max(Image.open("seen.png").crop((200, 200, 500, 400)).getcolors(60_000))
    assert (red < 9, green > 246, blue < 9) == (True, True, True)
    assert "data:image/jpeg" in Path("seen.svg").read_text()


def test_piped_text_is_a_whole_scenario_and_the_report_goes_aside(hexmat):
    _, out, err = hexmat("import", "crypt.dd2vtt", "--rules", HEXES)
    assert Fight.from_text(out).board.spec.picture.size == (12, 12)
    assert "every portal is a door" in err


def test_nothing_is_written_over_unasked(hexmat):
    Path("crypt-picture.png").write_text("mine")
    status, _, err = hexmat("import", "crypt.dd2vtt", "--rules", HEXES, "-o", "crypt.yaml")
    assert (status, "crypt-picture.png: is there already" in err, Path("crypt.yaml").exists()) == (2, True, False)
    assert hexmat("import", "crypt.dd2vtt", "--rules", HEXES, "-o", "crypt.yaml", "--force")[0] == 0


def test_a_tiled_map_finds_its_tilesets_on_disk_or_in_a_zip_and_lists_its_tiles(hexmat):
    files = {"maps/field.tmx": tmx(tilesets='<tileset firstgid="1" source="..\\Sets\\LAND.tsx"/>').encode()}
    files |= {"sets/land.tsx": tileset().encode(), "sets/land.png": sheet()}
    for name, data in {**files, "all.zip": zipped(files)}.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(data)
    loose, together = (hexmat("import", name, "--rules", SQUARES) for name in ("maps/field.tmx", "all.zip"))
    assert loose == together
    assert "  a  land 1, 4 cells\n" in loose[2]


def test_characters_come_as_a_scenario_that_opens(hexmat):
    Path("crew.csv").write_text("name,side,at,body\nAda,,,5\nGrub,swamp,A1,2\n")
    figures = Fight.from_text(hexmat("import", "crew.csv", "--rules", SQUARES)[1]).view().figures
    assert [(name, each.side, each.at) for name, each in figures.items()] == [
        ("Ada", "party", "B1"),
        ("Grub", "swamp", "A1"),
    ]
    first = json.loads(hexmat("import", "crew.csv", "--rules", SQUARES, "--json")[1])["figure"]
    assert (first["body"], first["passes"]) == (5, 1)


def test_the_field_has_room_for_every_numbered_copy(hexmat):
    Path("rats.csv").write_text("name,count\nRat,101\n")
    assert len(Fight.from_text(hexmat("import", "rats.csv", "--rules", HEXES)[1]).view(stats=False).figures) == 101


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nowhere.tmx"], "nowhere.tmx: there is no such file"),
        (["two.zip"], "two.zip: this zip holds 2 maps"),
        (["crypt.dd2vtt", "--scale", "nan"], "scale: must be from 0.01"),
        (["crypt.dd2vtt", "-o", "lost/crypt.yaml"], 'there is no folder "lost"'),
    ],
)
def test_bad_input_ends_with_status_2(hexmat, arguments, message):
    Path("two.zip").write_bytes(zipped({"a.tmx": "", "b.uvtt": ""}))
    status, out, err = hexmat("import", *arguments, "--rules", HEXES)
    assert (status, out, message in err) == (2, "", True)
