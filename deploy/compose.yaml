# One process on SQLite, behind Caddy. The profile `several` adds a second, with PostgreSQL and
# Redis. deploy/up runs this file: see docs/deployment.md.
name: imposter

x-kept-running: &kept-running
  restart: unless-stopped
  # Docker would keep every line for ever.
  logging:
    driver: local
    options:
      max-size: 10m
      max-file: "5"

x-web: &web
  <<: *kept-running
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  command: serve --host 0.0.0.0 --metrics-host 0.0.0.0 --metrics-port 9100
  env_file: .env
  environment:
    # Its port is published on loopback only, where the proxy is.
    IMPOSTER_PROXY_HOPS: ${IMPOSTER_PROXY_HOPS:-1}
    # A site that has a PostgreSQL password must never start afresh on SQLite, profile or no profile.
    DATABASE_URL: ${DATABASE_URL:-${POSTGRES_PASSWORD:+postgres://imposter:${POSTGRES_PASSWORD}@postgres/imposter}}
    REDIS_URL: ${REDIS_URL:-${POSTGRES_PASSWORD:+redis://redis}}
    PORT: ${PORT:-8000}
    # In .env these two name folders of the host, which are mounted here.
    IMPOSTER_DATA_DIR: /data
    IMPOSTER_BACKUP_DIR: /backups
  volumes:
    - ${IMPOSTER_DATA_DIR:-data}:/data
    - ${IMPOSTER_BACKUP_DIR:-backups}:/backups
  depends_on:
    postgres:
      condition: service_healthy
      required: false
    redis:
      condition: service_started
      required: false
  stop_grace_period: 15s

services:
  # A stopped container's own address is silent, and the proxy would wait for it. A port on the
  # host refuses at once.
  web1:
    <<: *web
    ports:
      - 127.0.2.1:${PORT:-8000}:${PORT:-8000}

  web2:
    <<: *web
    profiles: [several]
    ports:
      - 127.0.2.2:${PORT:-8000}:${PORT:-8000}

  proxy:
    <<: *kept-running
    image: caddy:2
    # Through a published port, every IPv6 visitor would come from Docker's own address.
    network_mode: host
    environment:
      IMPOSTER_PUBLIC_URL: ${IMPOSTER_PUBLIC_URL:?run deploy/up with your domain}
      IMPOSTER_PROCESSES: 127.0.2.1:${PORT:-8000} ${POSTGRES_PASSWORD:+127.0.2.2:${PORT:-8000}}
      IMPOSTER_CDN: ${IMPOSTER_CDN:-}
      IMPOSTER_CADDY_OPTIONS: ${IMPOSTER_CADDY_OPTIONS:-}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - ./down:/etc/caddy/down:ro
      - certificates:/data
    # A player's socket takes two files.
    ulimits:
      nofile: 65536

  postgres:
    <<: *kept-running
    profiles: [several]
    image: postgres:17
    environment:
      POSTGRES_USER: imposter
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username imposter
      interval: 5s

  # It carries only notices and rate counters, so it keeps nothing on disk.
  redis:
    <<: *kept-running
    profiles: [several]
    image: redis:7
    command: ["redis-server", "--save", ""]

volumes:
  backups:
  certificates:
  data:
  postgres:
