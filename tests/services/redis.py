"""A Redis server that stores nothing."""

from tests.services.nginx import write_certificate
from tests.services.programs import Server, find_program


class Redis(Server):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        program = find_program("redis-server", package="redis-server")
        return [program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]


class TLSRedis(Redis):
    """Its certificate is one that nobody trusts."""

    def command(self):
        write_certificate(self.folder)
        files = ["--tls-cert-file", "fullchain.pem", "--tls-key-file", "privkey.pem"]
        options = ["--port", "0", "--tls-port", str(self.port), "--tls-auth-clients", "no"]
        return [*super().command(), *options, *files]
