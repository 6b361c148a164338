"""The browser's pages. Each is a folder of `web/` with a `body.html`, a `main.css` and a `main.js`."""

from __future__ import annotations

from pathlib import Path
from string import Template

from starlette.responses import HTMLResponse

WEB = Path(__file__).parent / "web"


def page(name: str) -> HTMLResponse:
    shell, body = ((WEB / file).read_text(encoding="utf-8") for file in ("page.html", f"{name}/body.html"))
    return HTMLResponse(Template(shell).substitute(name=name, body=body))
