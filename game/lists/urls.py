"""The addresses of players' lists, under /lists/."""

from django.urls import path

from game.lists.views import editing, keeping, sharing

app_name = "lists"
urlpatterns = [
    path("", keeping.index, name="index"),
    path("new/", editing.new, name="new"),
    # A link's key is in its query string, which no log holds.
    path("private/", editing.edit_by_link, name="private"),
    path("shared/", sharing.shared, name="shared"),
    path("shared/play/", sharing.play, name="play"),
    path("shared/copy/", sharing.copy, name="copy"),
    path("shared/print/", sharing.print_cards, name="print"),
    path("shared/remove/", sharing.let_go, name="let_go"),
    path("shared/report/", sharing.report, name="report"),
    path("shared/take-down/", sharing.take_down, name="take_down"),
    path("<uuid:list_id>/", keeping.show, name="list"),
    path("<uuid:list_id>/edit/", editing.edit, name="edit"),
    path("<uuid:list_id>/download/<extension>/", keeping.download, name="download"),
    path("<uuid:list_id>/renew-share-link/", keeping.renew_share_link, name="renew_share"),
    path("<uuid:list_id>/renew-private-link/", keeping.renew_private_link, name="renew_private"),
    path("<uuid:list_id>/delete/", keeping.delete, name="delete"),
]
