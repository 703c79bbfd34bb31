"""The site's addresses."""

from django.conf.urls.i18n import i18n_patterns
from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path

from config.site import crawlers, errors, languages, manifest
from config.site.health import healthz
from game.views import offers

urlpatterns: list[URLPattern | URLResolver] = [
    *i18n_patterns(path("", include("config.site.public")), prefix_default_language=False),
    path("play/", include("game.urls")),
    path("lists/", include("game.lists.urls")),
    path("offer/", offers.offer, name="offer"),
    path("r/", include("rooms.urls")),
    path("language/<slug:language>/", languages.switch, name="language"),
    path("offline/", manifest.offline, name="offline"),
    path("offline/", include("game.offline.urls")),
    path("service-worker.js", manifest.service_worker),
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
    path("favicon.ico", manifest.favicon),
    path("robots.txt", crawlers.robots),
    path("sitemap.xml", crawlers.sitemap, name="sitemap"),
    path("too-large/", errors.too_large),
    path("admin/", admin.site.urls),
    path("healthz", healthz),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
