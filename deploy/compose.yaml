# Two processes behind nginx, with PostgreSQL and Redis. See docs/deployment.md.
name: imposter

# Docker would keep every line for ever.
x-logging: &logging
  driver: local
  options:
    max-size: 10m
    max-file: "5"

x-web: &web
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  command: serve --host 0.0.0.0 --metrics-host 0.0.0.0 --metrics-port 9100
  environment:
    IMPOSTER_PUBLIC_URL: ${IMPOSTER_PUBLIC_URL:?set it in deploy/.env}
    # Its port is published on loopback only, where nginx is.
    IMPOSTER_PROXY_HOPS: "1"
    IMPOSTER_CONTACT: ${IMPOSTER_CONTACT:-}
    DATABASE_URL: postgres://imposter:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres/imposter
    REDIS_URL: redis://redis
  # Shared, so that both have the same secret key.
  volumes:
    - data:/data
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started
  logging: *logging
  stop_grace_period: 15s
  restart: unless-stopped

services:
  # A stopped container's own address is silent, and nginx would wait for it on every request.
  # A port on the host refuses at once.
  web1:
    <<: *web
    ports:
      - "127.0.2.1:8000:8000"

  web2:
    <<: *web
    ports:
      - "127.0.2.2:8000:8000"

  proxy:
    image: nginx:1.28
    # A player's socket takes two connections, and the image allows each worker 1,024.
    command:
      - sh
      - -c
      - >-
        sed -i 's/worker_connections.*/worker_connections 16384;/' /etc/nginx/nginx.conf &&
        exec nginx -g 'daemon off; worker_rlimit_nofile 32768;'
    # Through a published port, every IPv6 visitor would come from Docker's own address.
    network_mode: host
    extra_hosts:
      - web1:127.0.2.1
      - web2:127.0.2.2
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - ./tls:/etc/imposter/tls:ro
      - ./acme:/var/www/acme:ro
    logging: *logging
    depends_on:
      - web1
      - web2
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: imposter
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username imposter
      interval: 5s
    logging: *logging
    restart: unless-stopped

  # It carries only notices and rate counters, so it keeps nothing on disk.
  redis:
    image: redis:7
    command: ["redis-server", "--save", ""]
    logging: *logging
    restart: unless-stopped

volumes:
  data:
  postgres:
