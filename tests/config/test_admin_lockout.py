from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.db.models import F


@pytest.fixture
def log_in(client, admin_user):
    def post(password, address="192.0.2.1"):
        fields = {"username": admin_user.username, "password": password}
        return client.post("/admin/login/", fields, REMOTE_ADDR=address)

    return post


@pytest.fixture
def _locked_out(log_in, settings):
    for _ in range(settings.AXES_FAILURE_LIMIT):
        log_in("guess")


def test_a_few_slips_lock_nobody_out(log_in, settings):
    for _ in range(settings.AXES_FAILURE_LIMIT - 1):
        assert log_in("guess").status_code == 200
    assert log_in("password").status_code == 302


@pytest.mark.usefixtures("_locked_out")
def test_too_many_wrong_passwords_lock_out_that_address_only(log_in):
    assert log_in("password").status_code == 429
    assert log_in("password", address="192.0.2.2").status_code == 302


def test_ipv6_addresses_are_locked_out_by_their_64(log_in, settings):
    for number in range(settings.AXES_FAILURE_LIMIT):
        log_in("guess", address=f"2001:db8:0:1::{number + 1:x}")
    assert log_in("password", address="2001:db8:0:1:ffff::1").status_code == 429
    assert log_in("password", address="2001:db8:0:2::1").status_code == 302


@pytest.mark.usefixtures("_locked_out")
def test_the_lock_lifts_after_a_quarter_of_an_hour(log_in):
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=16))
    assert log_in("password").status_code == 302
