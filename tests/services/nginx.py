"""nginx with the configuration in deploy/, and a certificate made for the occasion."""

import datetime
import ipaddress
import os
import ssl

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from harness.ports import free_port
from harness.programs import Server, find_program
from harness.site import ROOT

MAIN_CONFIGURATION = """
daemon off;
{user}
pid nginx.pid;
events {{}}
http {{
    client_body_temp_path body;
    fastcgi_temp_path fastcgi;
    proxy_temp_path proxy;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    include site.conf;
}}
"""


class Nginx(Server):
    """Set `sites` to the two processes before starting it."""

    def __init__(self, folder):
        super().__init__(folder)
        self.program = find_program("nginx", package="nginx")
        self.plain_port = free_port()
        self.sites = ()
        write_certificate(self.folder)
        self.tls = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        # The threaded WebSocket client reads while it writes, which now and then corrupts a
        # TLS 1.3 connection as its session tickets arrive. Chromium covers that version.
        self.tls.maximum_version = ssl.TLSVersion.TLSv1_2

    @property
    def url(self):
        return f"https://127.0.0.1:{self.port}"

    def command(self):
        # Root's workers would otherwise become a user who cannot enter the test's folder.
        user = "user root;" if os.geteuid() == 0 else ""
        (self.folder / "nginx.conf").write_text(MAIN_CONFIGURATION.format(user=user))
        (self.folder / "site.conf").write_text(self.shipped_configuration())
        return [self.program, "-p", str(self.folder), "-c", "nginx.conf", "-e", "stderr"]

    def shipped_configuration(self):
        """The file in deploy/, changed only in its addresses and its certificate's folder."""
        text = (ROOT / "deploy/nginx.conf").read_text()
        first, second = self.sites
        for shipped, local in {
            "web1:8000": f"127.0.0.1:{first.port}",
            "web2:8000": f"127.0.0.1:{second.port}",
            # Not every machine that runs the tests has IPv6.
            "listen [::]:80;": "",
            "listen [::]:443 ssl http2;": "",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/imposter/tls": str(self.folder),
        }.items():
            assert shipped in text
            text = text.replace(shipped, local)
        return text


def write_certificate(folder):
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Imposter tests")])
    loopback = x509.IPAddress(ipaddress.ip_address("127.0.0.1"))
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([loopback]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    (folder / "fullchain.pem").write_bytes(certificate.public_bytes(pem))
    (folder / "privkey.pem").write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
