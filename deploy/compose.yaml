# Two processes behind nginx, with PostgreSQL and Redis. See docs/deployment.md.
name: imposter

x-web: &web
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  command: serve --host 0.0.0.0 --metrics-host 0.0.0.0 --metrics-port 9100
  environment:
    IMPOSTER_PUBLIC_URL: ${IMPOSTER_PUBLIC_URL:?set it in deploy/.env}
    IMPOSTER_TRUSTED_PROXIES: 172.28.0.10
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
  restart: unless-stopped

services:
  # The addresses are fixed because nginx looks each name up only once.
  web1:
    <<: *web
    networks:
      default:
        ipv4_address: 172.28.0.11

  web2:
    <<: *web
    networks:
      default:
        ipv4_address: 172.28.0.12

  proxy:
    image: nginx:1.28
    # A player's socket takes two connections, and the image allows each worker 1,024.
    command:
      - sh
      - -c
      - >-
        sed -i 's/worker_connections.*/worker_connections 16384;/' /etc/nginx/nginx.conf &&
        exec nginx -g 'daemon off; worker_rlimit_nofile 32768;'
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - ./tls:/etc/imposter/tls:ro
      - ./acme:/var/www/acme:ro
    networks:
      default:
        ipv4_address: 172.28.0.10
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
    restart: unless-stopped

  # It carries only notices and rate counters, so it keeps nothing on disk.
  redis:
    image: redis:7
    command: ["redis-server", "--save", ""]
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.28.0.0/24
          ip_range: 172.28.0.128/25

volumes:
  data:
  postgres:
