FROM python:3.13-slim-trixie
LABEL org.opencontainers.image.title=Imposter

# For `imposter backup` and `imposter restore`. Its version must match the server's.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client-17 \
    && rm -rf /var/lib/apt/lists/*

WORKDIR /source
COPY requirements.txt .
RUN pip install --no-cache-dir --requirement requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps . \
    && useradd --system --uid 999 imposter \
    && install --directory --owner=imposter /data /backups

USER imposter
WORKDIR /data
ENV IMPOSTER_DATA_DIR=/data PORT=8000 PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=5m CMD ["python", "-c", \
    "import os, urllib.request as web; web.urlopen('http://127.0.0.1:%(PORT)s/livez' % os.environ)"]
ENTRYPOINT ["imposter"]
CMD ["serve", "--host", "0.0.0.0"]
