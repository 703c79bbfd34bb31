"""The public pages: those that have an address in each language and that search engines see."""

from django.urls import path

from config.site import searches
from config.site.home import home
from config.site.legal import legal
from config.site.privacy import privacy
from game.daily.views import history, practising, today
from game.views import help as help_pages
from wordpacks.pages import views as words

urlpatterns = [
    path("", home, name="home"),
    path("daily/", today.daily, name="daily"),
    path("daily/archive/", history.show_archive, name="daily_archive"),
    path("daily/practice/", practising.practise, name="daily_practice"),
    path("daily/streak/", history.transfer, name="daily_transfer"),
    path("how-to-play/", help_pages.how_to_play, name="how_to_play"),
    path("rules/", help_pages.rules, name="rules"),
    path("imposter-tips/", help_pages.imposter_tips, name="imposter_tips"),
    *(
        path(f"{name.replace('_', '-')}/", help_pages.occasion, {"name": name}, name=name)
        for name in help_pages.OCCASIONS
    ),
    path("privacy/", privacy, name="privacy"),
    path("legal/", legal, name="legal"),
    path("words/", searches.browse, name="words"),
    path("words/<slug:slug>/", words.show_pack, name="pack"),
    path("words/<slug:slug>/print/", words.print_pack, name="pack_print"),
    path("generator/", words.generate, name="generator"),
]
