import pytest
from django.db import OperationalError, connection


@pytest.mark.django_db
@pytest.mark.parametrize(("error", "status"), [(OperationalError, 503), (ZeroDivisionError, 500)])
def test_a_database_outage_is_told_apart_from_a_bug(client, error, status):
    def fail(*query):
        raise error

    client.raise_request_exception = False
    with connection.execute_wrapper(fail):
        response = client.get("/words/")
    assert response.status_code == status
    assert ("Retry-After" in response) == (status == 503)
    assert "try again in a moment" in response.text
