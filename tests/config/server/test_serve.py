import io
import socket
from contextlib import nullcontext
from ipaddress import ip_network
from types import SimpleNamespace

import httpx
import pytest
import segno
from django.core.management import CommandError, call_command

import config
from config.server import daphne, network, running, startup
from harness.ports import free_port, is_listening
from harness.site import Site
from harness.waiting import wait_until


def refusal(site, *arguments):
    result = site.manage("serve", "--port", site.port, *arguments, check=False)
    assert result.returncode == 1
    (line,) = (result.stdout + result.stderr).splitlines()
    return line


def test_it_says_where_it_is_and_how_to_make_the_first_account(site):
    assert f"running at {site.url}/" in site.log
    assert "manage.py createsuperuser" in site.log


def test_it_has_the_packs_no_account_and_debug_off(site):
    assert site.sql("SELECT name FROM wordpacks_pack WHERE name = 'Food'")
    assert not site.sql("SELECT username FROM auth_user")
    assert "DEBUG = True" not in httpx.get(f"{site.url}/no-such-page/").text


def test_a_restart_keeps_the_key_and_collects_nothing_again(new_data_dir):
    site = Site(new_data_dir())
    files = [site.folder / "secret_key", site.folder / "static/staticfiles.json"]
    before = [file.stat().st_mtime_ns for file in files]
    site.start().stop()
    assert [file.stat().st_mtime_ns for file in files] == before


def test_a_request_under_way_is_answered_before_the_server_stops(new_site):
    site = new_site()
    with socket.create_connection(("127.0.0.1", site.port), timeout=30) as phone:
        phone.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n")
        assert httpx.get(f"{site.url}/healthz").is_success
        site.process.terminate()
        wait_until(lambda: not is_listening(site.port))
        phone.sendall(b"\r\n")
        assert phone.recv(100).startswith(b"HTTP/1.1 200")
    assert site.process.wait(30) == 0


def test_a_busy_port_gets_one_line(tmp_path):
    site = Site(tmp_path)
    with socket.create_server(("127.0.0.1", site.port)):
        assert f"Port {site.port} is already in use" in refusal(site)


def test_a_data_folder_that_cannot_be_written_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    site = Site(tmp_path, IMPOSTER_DATA_DIR=str(tmp_path / "file/data"))
    assert "Cannot write to the data folder" in refusal(site)


def test_a_malformed_setting_gets_one_line(tmp_path):
    assert "REDIS_URL must look like" in refusal(Site(tmp_path, REDIS_URL="yes please"))


def test_a_database_that_is_down_gets_one_line(new_data_dir):
    url = f"postgres://imposter:hunter2@127.0.0.1:{free_port()}/imposter"
    line = refusal(Site(new_data_dir(), DATABASE_URL=url))
    assert "Cannot use the database" in line
    assert "hunter2" not in line


def test_a_damaged_database_gets_one_line(new_data_dir):
    site = Site(new_data_dir())
    (site.folder / "imposter.sqlite3").write_text("These are not the bytes that it wrote." * 9)
    assert "Cannot use the database: file is not a database" in refusal(site)


@pytest.fixture
def serve_on_lan(monkeypatch, settings, capsys):
    """Run `serve --lan` with a stand-in for the server, so that nothing leaves loopback."""
    settings.SHARE_URL = ""

    def run(application, host, port, *, on_ready):
        assert host == "0.0.0.0"
        on_ready()
        return True

    def serve(lan_address, *arguments):
        monkeypatch.setattr(network, "lan_address", lambda: lan_address)
        call_command("serve", "--lan", *arguments)
        return capsys.readouterr().out

    monkeypatch.setattr(network, "claim", lambda host, port: host)
    monkeypatch.setattr(running, "serving", nullcontext)
    monkeypatch.setattr(startup, "prepare", lambda: None)
    monkeypatch.setattr(config, "asgi", SimpleNamespace(application=None), raising=False)
    monkeypatch.setattr(daphne, "server", SimpleNamespace(run=run), raising=False)
    return serve


def test_lan_shares_the_wifi_address_and_draws_its_qr_code(serve_on_lan, settings):
    output = serve_on_lan("192.168.0.5")
    code = io.StringIO()
    segno.make_qr("http://192.168.0.5:8000/").terminal(code, compact=True, border=2)
    assert settings.SHARE_URL == "http://192.168.0.5:8000"
    assert "Other phones join at http://192.168.0.5:8000/" in output
    assert code.getvalue() in output


def test_the_port_comes_from_the_environment_unless_it_is_given(serve_on_lan, monkeypatch):
    monkeypatch.setenv("PORT", "5123")
    assert "running at http://127.0.0.1:5123/" in serve_on_lan(None)
    monkeypatch.setenv("PORT", "tcp://10.0.0.1:80")
    assert "running at http://127.0.0.1:81/" in serve_on_lan(None, "--port", "81")
    with pytest.raises(CommandError, match=r"PORT: .* is not a port"):
        serve_on_lan(None)


def test_trusting_every_address_gets_a_warning(serve_on_lan, settings):
    settings.TRUSTED_PROXIES = [ip_network("0.0.0.0/0")]
    assert "Set IMPOSTER_PROXY_HOPS" in serve_on_lan(None)


def test_a_public_url_is_shared_in_place_of_the_wifi_address(serve_on_lan, settings):
    settings.PUBLIC_URL = "http://imposter.home.arpa"
    serve_on_lan("192.168.0.5")
    assert settings.SHARE_URL == "http://imposter.home.arpa"


def test_lan_without_a_network_says_so(serve_on_lan, settings):
    assert "no network" in serve_on_lan(None)
    assert settings.SHARE_URL == ""
