import base64
import codecs
import json
import re
import tracemalloc
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexmat import BadInput
from hexmat.files.importers import limits
from hexmat.files.importers.bundles import Disk, Upload
from hexmat.files.importers.maps import import_map, maps_among
from tests.files.maps.samples import (
    DUNGEON,
    HEXES,
    PACKERS,
    RICH,
    SQUARES,
    board_of,
    chunk,
    encoded,
    hexagonal,
    imported,
    layer,
    sheet,
    tile,
    tileset,
    tmj,
    tmx,
    uvtt,
    vast_png,
    zipped,
)

EXTERNAL = tmx(tilesets='<tileset firstgid="1" source="../sets/land.tsx"/>')
GOOD = {"xml": tmx(tilesets=tileset(tile(0, material="grès"))), "json": tmj(), "uvtt": DUNGEON}
RESAVED = {
    "a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "big-endian UTF-16": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "blank lines first": lambda text: f"\n \n{text}\n",
    "capitals": lambda text: re.sub(
        r'"\w+":|\w+=(?=")(?!"[,\n])|</?\w+|orthogonal|csv', lambda word: word[0].upper(), text
    ),
    "an old DOCTYPE": lambda text: text.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd">\n<map'),
}


def base64_layer(data, way=""):
    return tmx(layer(data=f'<data encoding="base64" compression="{way}">{data}</data>'))


BAD = {
    "is empty": b"",
    "not a text file": sheet(),
    "not a map that hexmat knows": "rules: exp",
    "give one of .dd2vtt": '{"name": "a package"}',
    "a Tiled tileset, not a map": tileset(),
    "line 4: the XML is broken (no element found)": tmx().partition("<layer")[0],
    "the JSON is broken (input data was truncated)": DUNGEON[:-30],
    "line 2: the JSON is broken": '{\n"resolution": NaN}',
    "declares entities": '<!DOCTYPE map [<!ENTITY a "aaaa">]><map>&a;</map>',
    'resolution: missing key "map_size"': '{"resolution": {}}',
    "line_of_sight[0][0].x: expected a number, got text": uvtt([[("left", 1)]]),
    "line_of_sight[0][0].y: expected a number >=": uvtt([[(1, "nan")]]),
    "no room for a cell": uvtt(size=(0, 8)),
    "would be 1,500 by 12 cells": uvtt(size=(1000, 8)),
    "image: is not a picture": uvtt(image="AAAA"),
    "image: the picture is damaged": uvtt(image="A"),
    "more than 250,000,000 pixels": uvtt(image=base64.b64encode(vast_png(20_000)).decode()),
    'the tileset "../sets/land.tsx" is missing': EXTERNAL,
    "this map is isometric (staggered)": tmx(orientation="staggered"),
    "cannot have sides of 99": tmx(**hexagonal("odd-q") | {"hexsidelength": 99}),
    "no visible layer has any tiles": tmx(layer([[0]])),
    'in the layer "ground", 3 by 4 cells are filled by 9 tiles': tmx(layer(height=4)),
    "the tiles are damaged": base64_layer("AAAA", "zlib"),
    'unknown compression "lzma"': base64_layer("AAAA", "lzma"),
    "spread over 5,001 by 1": tmx(layer(data=f"<data>{chunk([[1]], 0, 0)}{chunk([[1]], 5000, 0)}</data>")),
    "over 32,000,000 cells": tmx(layer(width=100_000, height=100_000)),
    "over 64 levels": tmx("<group>" * 5000 + "</group>" * 5000),
    "levels of nesting": '{"layers": ' + "[" * 100_000 + "]" * 100_000 + "}",
    "over 1,200,000 records": '{"layers": [' + "[]," * 1_300_000 + "[]]}",
    "over 1,000 layers": tmx("<group/>" * 1001),
    "over 128,000,000 pixels": tmx(layer(), '<objectgroup><object gid="1" width="90000" height="9"/></objectgroup>'),
}


@pytest.mark.parametrize("kind", GOOD)
@pytest.mark.parametrize("way", RESAVED)
def test_a_file_gives_the_same_map_however_it_was_saved(kind, way):
    assert imported(RESAVED[way](GOOD[kind])) == imported(GOOD[kind])


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_is_named_with_the_cause(cause):
    with pytest.raises(BadInput, match=rf"^field\.map\b.*{re.escape(cause)}"):
        imported(BAD[cause])


@pytest.mark.parametrize(
    ("others", "message"),
    [
        ({"land.tsx": "<map/>"}, "land.tsx: the map names this file as a tileset"),
        ({"land.tsx": tileset(), "land.png": sheet()[:70]}, "land.png: the picture is damaged"),
        ({"land.tsx": tileset(), "land.png": vast_png(12_000)}, "land.png: this is too large"),
        ({"a/land.tsx": "", "b/land.tsx": ""}, 'could be "a/land.tsx" or "b/land.tsx"'),
    ],
)
def test_a_fault_in_a_file_that_the_map_needs_names_that_file(others, message):
    with pytest.raises(BadInput, match=message):
        imported(EXTERNAL, others=others)


@pytest.mark.parametrize("way", ["gzip", "zlib", "zstd"])
def test_tiles_are_not_unpacked_beyond_the_size_of_their_layer(way):
    bomb = base64_layer(base64.b64encode(PACKERS[way](bytes(20_000_000))).decode(), way)
    imported(tmx())
    tracemalloc.start()
    with pytest.raises(BadInput, match="filled by more tiles"):
        imported(bomb)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 5_000_000


def test_a_zip_keeps_its_folders_and_dropped_files_need_none():
    files = {"maps/field.tmx": EXTERNAL, "sets/land.tsx": tileset(), "sets/land.png": sheet()}
    decoys = {"old/land.tsx": "", "__MACOSX/maps/._field.tmx": "", "sets/other.json": '{"tilecount": 1}'}
    for given_files in ({"all.zip": zipped(files | decoys)}, {name[5:].upper(): data for name, data in files.items()}):
        upload = Upload(encoded(given_files))
        [name] = maps_among(upload)
        assert import_map(upload, name, SQUARES).picture == imported(tmx()).picture


def test_a_zip_is_not_unpacked_beyond_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", limits.FILE_BYTES._replace(most=10_000))
    with pytest.raises(BadInput, match=r"field\.tmx: this is too large \(over 10,000 bytes"):
        Upload({"all.zip": zipped({"field.tmx": bytes(10_001)})}).read("field.tmx")


def test_an_upload_cannot_reach_the_disk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "land.tsx").write_text(tileset())
    for reference in ("land.tsx", tmp_path / "land.tsx", f"../{tmp_path.name}/land.tsx"):
        (tmp_path / "field.tmx").write_text(text := tmx(tilesets=f'<tileset firstgid="1" source="{reference}"/>'))
        assert import_map(Disk(), "field.tmx", SQUARES).cells == 8
        with pytest.raises(BadInput, match="is missing"):
            imported(text)


ODD_VALUES = [*map(json.dumps, [0, -1, 1, 0.001, 99_999, 2**32, 1e300, "", "x", "nan", None, [], {}, [[]], True])]
ODD_VALUES += [f'"{number}"' for number in (0, -1, 1, 0.001, 99_999, 2**31, 1e9)]


@st.composite
def mutants(draw):
    data = draw(st.sampled_from([RICH, tmj(), DUNGEON])).encode()
    for _ in range(draw(st.integers(1, 3))):
        value = draw(st.sampled_from(list(re.finditer(rb'(?<==)"[^"]*"|(?<=: )(?:"[^"]*"|[\w.]+)', data))))
        data = data[: value.start()] + draw(st.sampled_from(ODD_VALUES)).encode() + data[value.end() :]
    data = zipped({"field.tmx": data}) if draw(st.integers(0, 4)) == 0 else data
    if draw(st.integers(0, 3)) == 0:
        at = draw(st.integers(0, len(data)))
        data = data[:at] + draw(st.binary(max_size=3)) + data[at + draw(st.integers(0, 3)) :]
    return data


@settings(derandomize=True, deadline=None, max_examples=100)
@given(mutants(), st.sampled_from([SQUARES, HEXES]))
def test_a_mangled_file_is_refused_or_gives_a_scenario_that_opens(data, rules):
    result = None
    with suppress(BadInput):
        result = import_map(Upload({"field.tmx": data, "land.png": sheet()}), "field.tmx", rules)
    assert result is None or board_of(result).grid == result.grid
