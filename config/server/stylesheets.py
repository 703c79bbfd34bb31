"""Join a stylesheet and the files that it imports, so that a phone makes one request."""

import posixpath
import re
from collections.abc import Callable

COMMENT_OR_STRING = re.compile(
    r"""/\*.*?\*/|("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')""", re.DOTALL
)
IMPORT = re.compile(r"""@import\s+["'](?P<path>[^"']+)["']\s*(?P<condition>[^;]*);""")
LAYER = re.compile(r"layer\((?P<name>[\w.-]+)\)")
# The second branch steps over a quoted address, so that a url() inside a data URI is left alone.
RELATIVE_URL = re.compile(
    r"""url\(\s*["']?(?![a-z]+:|[/#"'\s])(?P<path>[^"')]+)["']?\s*\)|url\(("[^"]*"|'[^']*')\)"""
)


def bundle(name: str, read: Callable[[str], str], importers: tuple[str, ...] = ()) -> str:
    """Return the stylesheet without comments, each `@import "x.css";` replaced by that file.

    An import may name a layer or a media query. `read` takes a path under the static root.
    """
    if name in importers:
        raise ValueError(f"The stylesheet {name} imports itself.")

    def inline(match: re.Match[str]) -> str:
        path = posixpath.normpath(posixpath.join(posixpath.dirname(name), match["path"]))
        css = _rebase(bundle(path, read, (*importers, name)), posixpath.dirname(match["path"]))
        if media := LAYER.sub("", match["condition"]).strip():
            css = f"@media {media} {{\n{css}}}"
        if layer := LAYER.search(match["condition"]):
            css = f"@layer {layer['name']} {{\n{css}}}"
        return css

    return IMPORT.sub(inline, COMMENT_OR_STRING.sub(lambda match: match[1] or "", read(name)))


def _rebase(css: str, folder: str) -> str:
    """Keep relative addresses pointing at the same files once `css` has moved out of `folder`."""

    def rebase(match: re.Match[str]) -> str:
        if not match["path"]:
            return match[0]
        return f'url("{posixpath.normpath(posixpath.join(folder, match["path"]))}")'

    return RELATIVE_URL.sub(rebase, css)
