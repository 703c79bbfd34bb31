"""The addresses of the game without signal, under /offline/."""

from django.urls import path

from game.offline import views

app_name = "offline"
urlpatterns = [
    path("start/", views.page, {"template": "offline/start.html"}, name="start"),
    path("setup/", views.set_up, {"is_new": True}, name="setup"),
    path("game/", views.page, {"template": "offline/table.html"}, name="table"),
    path("game/players/", views.page, {"template": "offline/players.html"}, name="players"),
    path("game/setup/", views.set_up, {"is_new": False}, name="options"),
    path("bundle/", views.index, name="index"),
    # Phones have cached the definitions under this address.
    path("bundle/kit/", views.definitions, name="definitions"),
    path("bundle/words/", views.library, name="words"),
    path("bundle/lists/", views.own_lists, name="lists"),
    path("dealt/", views.note_dealt, name="dealt"),
    path("move/", views.move, name="move"),
]
