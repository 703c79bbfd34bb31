"""A Redis server that speaks TLS."""

from harness.redis import Redis
from tests.services.certificates import write_certificate


class TLSRedis(Redis):
    """Its certificate is one that nobody trusts."""

    def command(self):
        write_certificate(self.folder)
        files = ["--tls-cert-file", "fullchain.pem", "--tls-key-file", "privkey.pem"]
        options = ["--port", "0", "--tls-port", str(self.port), "--tls-auth-clients", "no"]
        return [*super().command(), *options, *files]
