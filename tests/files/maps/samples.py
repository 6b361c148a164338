"""Small maps, written as Tiled and Dungeondraft write them."""

import base64
import gzip
import json
import struct
import zipfile
import zlib
from io import BytesIO

import zstandard
from PIL import Image

from hexmat import Fight
from hexmat.files.importers.bundles import Upload
from hexmat.files.importers.maps import import_map

SQUARES, HEXES, YARDS = "sr4-nighthawks", "exp", "gurps-convergence"
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
ROWS = [[1, 2, 3], [3, 0, 1], [2, 2, 2]]
PACKERS = {
    "": bytes,
    "gzip": lambda data: gzip.compress(data, mtime=0),
    "zlib": zlib.compress,
    "zstd": zstandard.compress,
}


def png(image):
    data = BytesIO()
    image.save(data, "PNG")
    return data.getvalue()


def sheet():
    """Tiles of 16 pixels: red, green, blue, and white with a red top left."""
    image = Image.new("RGB", (64, 16))
    for index, colour in enumerate((RED, GREEN, BLUE, WHITE)):
        image.paste(colour, (16 * index, 0, 16 * index + 16, 16))
    image.paste(RED, (48, 0, 56, 4))
    return png(image)


def vast_png(side):
    header = b"IHDR" + struct.pack(">II", side, side) + sheet()[24:29]
    return sheet()[:12] + header + struct.pack(">I", zlib.crc32(header)) + sheet()[33:]


def attributes(given):
    return " ".join(f'{key}="{value}"' for key, value in given.items())


def tileset(tiles="", first='firstgid="1"'):
    size = 'tilewidth="16" tileheight="16" tilecount="4" columns="4"'
    return f'<tileset {first} name="land" {size}><image source="land.png" width="64" height="16"/>{tiles}</tileset>'


def tile(index, **properties):
    listed = "".join(f'<property name="{name}" value="{value}"/>' for name, value in properties.items())
    return f'<tile id="{index}"><properties>{listed}</properties></tile>'


def packed(rows, compression):
    gids = [gid for row in rows for gid in row]
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(gids)}I", *gids))).decode()


def csv(rows):
    return ",\n".join(",".join(map(str, row)) for row in rows)


def layer(rows=ROWS, data=None, **given):
    head = attributes({"id": 1, "name": "ground", "width": len(rows[0]), "height": len(rows), **given})
    return f"<layer {head}>" + (data or f'<data encoding="csv">{csv(rows)}</data>') + "</layer>"


def chunk(rows, x, y):
    return f'<chunk x="{x}" y="{y}" width="{len(rows[0])}" height="{len(rows)}">{csv(rows)}</chunk>'


def hexagonal(layout):
    index, axis = layout.split("-")
    return {
        "orientation": "hexagonal",
        "hexsidelength": 8,
        "staggeraxis": "x" if axis == "q" else "y",
        "staggerindex": index,
    }


HEAD = {"version": "1.10", "tiledversion": "1.10.2", "orientation": "orthogonal", "renderorder": "right-down"}
HEAD |= {"width": 3, "height": 3, "tilewidth": 16, "tileheight": 16, "nextobjectid": 1, "nextlayerid": 2}


def tmx(*layers, tilesets=None, **given):
    body = "\n".join([tileset() if tilesets is None else tilesets, *(layers or [layer()])])
    head = attributes({**HEAD, "infinite": 0, **given})
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<map {head}>\n{body}\n</map>\n'


JSON_TILESET = {"name": "land", "tilewidth": 16, "tileheight": 16, "image": "land.png"}


def tmj(tilesets=({"firstgid": 1, **JSON_TILESET},), **given):
    data = [gid for row in ROWS for gid in row]
    ground = {"type": "tilelayer", "name": "ground", "width": 3, "height": 3, "data": data, **given}
    return json.dumps({**HEAD, "layers": [ground], "tilesets": tilesets}, indent=1)


def spots(*points):
    return [{"x": x, "y": y} for x, y in points]


def portal(start, end, closed=True):
    return {"bounds": spots(start, end), "closed": closed, "rotation": 0}


def uvtt(walls=(), portals=(), origin=(0, 0), size=(8, 8), **given):
    resolution = {"map_origin": spots(origin)[0], "map_size": spots(size)[0], "pixels_per_grid": 4}
    image = base64.b64encode(png(Image.new("RGB", (32, 32), GREEN))).decode()
    lines = [spots(*wall) for wall in walls]
    whole = {"format": 0.3, "resolution": resolution, "line_of_sight": lines, "portals": portals, "image": image}
    return json.dumps(whole | given, indent=1)


DUNGEON = uvtt([[(1, 1), (3, 1)], [(4, 1), (9, 1)]], [portal((3, 1), (4, 1))])
RICH = tmx(
    f'<group opacity="0.5" offsetx="2" tintcolor="#80ffffff">{layer()}</group>',
    layer(data=f'<data encoding="base64" compression="zstd">{packed(ROWS, "zstd")}</data>'),
    '<imagelayer offsety="3" repeatx="1"><image source="land.png" trans="ff0000"/></imagelayer>',
    '<objectgroup><object gid="2" x="4" y="9" width="8" height="8" rotation="30"/></objectgroup>',
    tilesets=tileset(tile(0, water="legs", cost=2) + '<tileoffset x="1" y="1"/>'),
    **hexagonal("even-r"),
)


def encoded(files):
    return {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}


def zipped(files):
    data = BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def imported(data, rules=SQUARES, scale=None, others=None):
    files = {"field.map": data, **({"land.png": sheet()} if others is None else others)}
    return import_map(Upload(encoded(files)), "field.map", rules, scale)


def board_of(result):
    return Fight.from_text(result.text()).board


def colour_at(result, point):
    """The colour of the picture at a point of the map."""
    picture = result.picture
    pixel = ((point[axis] - picture.at[axis]) / picture.size[axis] * picture.backdrop.pixels[axis] for axis in (0, 1))
    return picture.backdrop.decoded().getpixel(tuple(map(int, pixel)))
