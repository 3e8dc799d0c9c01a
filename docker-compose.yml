# Production. Put the settings in a file named .env beside this one: see docs/hosting.md.
name: arcadia

x-arcadia: &arcadia
  build: .
  restart: unless-stopped
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgres://arcadia:${POSTGRES_PASSWORD:-arcadia}@postgres/arcadia
    REDIS_URL: redis://redis:6379/0
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_healthy}

services:
  migrate:
    <<: *arcadia
    command: arcadia migrate --noinput
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}

  web:
    <<: *arcadia
    command: gunicorn arcadia.wsgi --bind 0.0.0.0:8000 --workers 2 --threads 4
    ports:
      - 127.0.0.1:8000:8000 # For the TLS proxy on this machine, and nobody else.
    healthcheck: &site-is-healthy
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
      start_period: 2m

  worker:
    <<: *arcadia
    command: celery --app arcadia worker --concurrency 2 --without-gossip --without-mingle
    stop_grace_period: 1m
    healthcheck:
      test: [CMD-SHELL, "celery --app arcadia inspect ping --timeout 10 --destination celery@$$(hostname)"]
      interval: 2m

  beat:
    <<: *arcadia
    command: celery --app arcadia beat --schedule beat-schedule
    healthcheck:
      <<: *site-is-healthy # Beat has no port of its own; /healthz reports its heartbeat.
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen(r.Request('http://web:8000/healthz', headers={'Host': 'localhost'}))"]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: arcadia
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-arcadia}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, arcadia]
      interval: 5s

  # It holds only queued tasks and rate counts. What is due is in the database, so it needs no volume.
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  database:
