"""The addresses of rooms, under /r/. Those that Django does not answer are in `rooms.routing`."""

from django.urls import path

from rooms.views import alone, creating, entering, hosting, playing, reporting, watching

app_name = "rooms"
urlpatterns = [
    path("", entering.find, name="find"),
    path("new/", creating.create, name="create"),
    path("watch/<uuid:key>/", watching.watch, name="watch"),
    path("watch/<uuid:key>/audience.svg", watching.watch_qr_code),
    path("alone/", alone.play_alone, name="alone"),
    path("computers/", alone.play_as_set_up, name="computers"),
    path("<code>/", entering.room, name="room"),
    path("<code>/claim/", entering.claim, name="claim"),
    path("<code>/qr.svg", entering.qr_code, name="qr"),
    path("<code>/screen/", watching.screen, name="screen"),
    path("<code>/screen/audience.svg", watching.screen_qr_code, name="audience_qr"),
    path("<code>/audience/", watching.edit_audience, name="audience"),
    path("<code>/card/", playing.show_card, name="card"),
    path("<code>/poll/", playing.poll, name="poll"),
    path("<code>/setup/", hosting.edit_options, name="options"),
    path("<code>/players/", hosting.edit_players, name="players"),
    path("<code>/report/", reporting.report, name="report"),
]
