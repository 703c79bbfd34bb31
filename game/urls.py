"""The addresses of games on one phone, under /play/."""

from django.urls import path

from game.lists.views import editing
from game.views import starting, table

app_name = "play"
urlpatterns = [
    path("start/", starting.quick_play, name="start"),
    path("setup/", starting.set_up_game, name="setup"),
    path("words/", editing.edit_my_words, name="words"),
    path("<uuid:game_id>/", table.table, name="table"),
    path("<uuid:game_id>/card/", table.show_card, name="card"),
    path("<uuid:game_id>/players/", table.edit_players, name="players"),
    path("<uuid:game_id>/setup/", table.edit_options, name="options"),
]
