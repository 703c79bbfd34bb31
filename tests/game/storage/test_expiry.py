from datetime import timedelta

import pytest
from django.utils import timezone

from game.models import PhoneGame, Shelf
from game.storage import expiry


@pytest.mark.parametrize(("minutes_over", "left"), [(-1, 1), (1, 0)])
@pytest.mark.parametrize(
    ("model", "kept"), [(PhoneGame, expiry.GAME_IDLE), (Shelf, expiry.SHELF_IDLE)]
)
def test_idle_games_and_shelves_go_in_their_own_time(phone, model, kept, minutes_over, left):
    phone.quick_play()
    model.objects.update(used_at=timezone.now() - kept - timedelta(minutes=minutes_over))
    expiry.delete_expired()
    assert model.objects.count() == left
