from contextlib import ExitStack

from harness.players import Party
from harness.site import Site
from tests.services.pgbouncer import PgBouncer

LOCKS = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'"


def test_the_site_starts_again_and_again_and_works_behind_pgbouncer(
    postgresql, database_url, new_data_dir
):
    with ExitStack() as servers:
        url = servers.enter_context(PgBouncer(postgresql)).url(database_url)
        first, second = sites = [Site(new_data_dir(), DATABASE_URL=url) for _ in range(2)]
        for site in sites:
            site.launch()
            servers.callback(site.stop)
        for site in sites:
            site.wait_until_ready()
        assert first.sql(LOCKS) == [(0,)]

        with Party(second.url, size=3) as party:
            party.play_to("result")
        # The time limits of its transactions have stuck to neither of PgBouncer's sessions.
        assert [first.sql("SHOW statement_timeout") for _ in range(2)] == [[("0",)]] * 2

        read_in_parts = "print(sum(1 for _ in Pair.objects.iterator(chunk_size=100)))"
        [(pairs,)] = first.sql("SELECT count(*) FROM wordpacks_pair")
        assert first.shell(read_in_parts) == str(pairs)
