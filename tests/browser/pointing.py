"""Pointing at the map's cells with a real mouse or finger."""

_LOCATE = """async (canvas, cell) => {
    while (!canvas.mapView.chart) await new Promise(requestAnimationFrame);
    canvas.scrollIntoView({block: "nearest"});
    await new Promise((laidOut) => requestAnimationFrame(() => setTimeout(laidOut)));
    canvas.mapView.reveal(cell);
    const {x, y} = canvas.mapView.pointOf(cell);
    return [x, y];
}"""


def point_of(page, cell):
    """Where a cell is in the window, once it has been brought into view."""
    return page.locator(".map-canvas").evaluate(_LOCATE, cell)


def hover_cell(page, cell):
    page.mouse.move(*point_of(page, cell))


def click_cell(page, cell, shift=False):
    point = point_of(page, cell)
    if shift:
        page.keyboard.down("Shift")
    page.mouse.click(*point)
    if shift:
        page.keyboard.up("Shift")


def tap_cell(page, cell):
    page.touchscreen.tap(*point_of(page, cell))


def slide(page, *fingers):
    """Each finger is a list of points. They land one after another, move together, and lift."""
    screen = page.context.new_cdp_session(page)

    def touch(kind, points):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]})

    first, *later = zip(*fingers, strict=True)
    for count in range(len(fingers)):
        touch("touchStart", first[: count + 1])
    for points in later:
        touch("touchMove", points)
    touch("touchEnd", [])
