from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
from django.contrib.auth.models import Group
from django.db import connection, transaction


def test_writers_queue_rather_than_fail_or_overwrite_each_other(transactional_db):
    counter = Group.objects.create(name="0")

    def add_one(_):
        with transaction.atomic():
            row = Group.objects.select_for_update().get(pk=counter.pk)
            row.name = str(int(row.name) + 1)
            row.save()
        connection.close()

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(add_one, range(80)))
    counter.refresh_from_db()
    assert counter.name == "80"


def test_requests_leave_no_connections_open(site):
    process = psutil.Process(site.process.pid)
    before = process.num_fds()
    with httpx.Client() as client:
        for _ in range(60):
            assert client.get(f"{site.url}/healthz").is_success
    assert process.num_fds() < before + 20
