"""Static files: bundled, hashed and compressed into the data folder, and served from there."""

import hashlib
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from typing import Any, cast
from wsgiref.headers import Headers

from asgiref.typing import ASGI3Application
from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.files.base import ContentFile
from django.core.files.storage import InMemoryStorage, storages
from django.core.management import call_command
from rjsmin import jsmin
from servestatic import ServeStaticASGI
from servestatic.compress import Compressor
from servestatic.storage import CompressedManifestStaticFilesStorage

from config.data_folder import flush

# Each of these is served as one file. Its source is an ordered list of parts, written as
# `@import "part.css";` lines so that a browser can follow them when nothing is collected.
JOINED_STYLESHEETS = (
    "css/site.css",
    "css/table.css",
    "css/screen.css",
    "css/daily.css",
    "wordpacks/admin.css",
)
# The same with `import "./part.js";` lines, because the first page has room for only two scripts.
JOINED_SCRIPTS = ("js/starting.js",)


class BundlingStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True
    # Each pass settles one more link in a chain of modules that import each other.
    max_post_process_passes = 20

    def post_process(self, paths: dict[str, Any], **options: Any) -> Iterator[Any]:
        joined = InMemoryStorage()
        sources = dict(paths)
        for name in paths.keys() & JOINED_STYLESHEETS:
            storage, path = paths[name]
            joined.save(name, ContentFile(_join(Path(storage.path(path)))))
            sources[name] = (joined, name)
        for name in filter(lambda name: name.startswith("js/"), paths):
            storage, path = paths[name]
            source = Path(storage.path(path))
            script = _join(source) if name in JOINED_SCRIPTS else source.read_bytes()
            # Comments and spaces are a fifth of a script's compressed size.
            joined.save(name, ContentFile(jsmin(script)))
            sources[name] = (joined, name)
        yield from super().post_process(sources, **options)

    def compress_files(self, paths: set[str]) -> Iterator[tuple[str, str]]:
        # Brotli takes seconds over the admin's large scripts, which no player downloads.
        admin = {path for path in paths if path.startswith("admin/")}
        gzip = Compressor(use_brotli=False, use_zstd=False, quiet=True)
        for path in filter(gzip.should_compress, admin):
            gzip.compress(self.path(path))
        yield from super().compress_files(paths - admin)


def collect() -> None:
    """Run collectstatic, unless nothing has changed since the last run.

    Earlier versions of a file stay, for pages that were loaded before an upgrade.
    """
    stamp, fingerprint = Path(settings.STATIC_ROOT) / ".fingerprint", _fingerprint()
    if not stamp.exists() or stamp.read_text() != fingerprint:
        stamp.unlink(missing_ok=True)
        call_command("collectstatic", interactive=False, verbosity=0)
        # Or a power cut could leave empty files, and a stamp which says that they are whole.
        flush(*stamp.parent.rglob("*"), stamp.parent)
        stamp.write_text(fingerprint)
    # Read the manifest now: by the first request, a newer process may be rewriting it.
    storages["staticfiles"]


def serve(application: ASGI3Application) -> ASGI3Application:
    """Answer requests for static files before they reach Django's middleware."""
    server = ServeStaticASGI(
        application, autorefresh=settings.DEBUG, add_headers_function=_forbid_sniffing
    )
    if settings.DEBUG:
        server.max_age = 0
        folders = {storage.location for _, storage in _sources()}
    else:
        folders = {settings.STATIC_ROOT}
    for folder in folders:
        server.add_files(folder, prefix=settings.STATIC_URL)
    return cast(ASGI3Application, server)


def _join(source: Path) -> bytes:
    lines = source.read_text(encoding="utf-8").splitlines()
    parts = (line.split('"')[1] for line in lines if line)
    return b"\n".join((source.parent / part).read_bytes() for part in parts)


def _sources() -> Iterator[tuple[str, Any]]:
    for finder in finders.get_finders():
        yield from finder.list([])


def _fingerprint() -> str:
    """A digest of every source file, and of the code that processes them."""
    digest = hashlib.sha256(" ".join(map(version, ("django", "rjsmin", "servestatic"))).encode())
    sources = {(name, storage.path(name)) for name, storage in _sources()}
    for name, path in sorted(sources | {("", __file__)}):
        digest.update(name.encode() + b"\0" + Path(path).read_bytes())
    return digest.hexdigest()


def _forbid_sniffing(headers: Headers, path: str, url: str) -> None:
    headers["X-Content-Type-Options"] = "nosniff"
