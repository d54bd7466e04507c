# Needs BOT_TOKEN and POSTGRES_PASSWORD in .env. See docs/operating.md.

x-environment: &environment
  DATABASE_URL: postgresql://shelter@postgres/shelter
  PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
  REDIS_URL: redis://redis:6379/0
  MIN_PHASE_SECONDS: ${MIN_PHASE_SECONDS:-}
  USER_RATE_FACTOR: ${USER_RATE_FACTOR:-}
  SEND_RATE_FACTOR: ${SEND_RATE_FACTOR:-}
  LOG_LEVEL: ${LOG_LEVEL:-}

x-role: &role
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  environment: *environment
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

x-check: &check
  interval: 30s
  timeout: 15s
  start_period: 30s

services:
  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: shelter
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=shelter"]
      interval: 5s
      retries: 12

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # It holds nothing that must last.
    command: ["redis-server", "--save", "", "--appendonly", "no"]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 5s
      retries: 12

  migrate:
    build: .
    command: ["shelterbot", "migrate"]
    restart: on-failure
    environment: *environment
    depends_on:
      postgres:
        condition: service_healthy

  bot:
    <<: *role
    command: ["shelterbot", "bot"]
    environment:
      <<: *environment
      BOT_TOKEN: ${BOT_TOKEN:?Set BOT_TOKEN in .env}
      TELEGRAM_API_URL: ${TELEGRAM_API_URL:-}
      TELEGRAM_PROXY: ${TELEGRAM_PROXY:-}
      # These are passed on only if they are set.
      HTTPS_PROXY:
      https_proxy:
      ALL_PROXY:
      all_proxy:
      NO_PROXY:
      no_proxy:
      DEFAULT_LANGUAGE: ${DEFAULT_LANGUAGE:-}
      MENUS: ${MENUS:-}
      PACKS_DIR: /packs
      WEBHOOK_URL: ${WEBHOOK_URL:-}
      WEBHOOK_SECRET: ${WEBHOOK_SECRET:-}
      WEBHOOK_PORT: ${WEBHOOK_PORT:-}
      METRICS_PORT: ${METRICS_PORT:-}
      # For a proxy and a Prometheus on this network; no port is published.
      WEBHOOK_HOST: 0.0.0.0
      METRICS_HOST: 0.0.0.0
    # Only the bot reads it: the workers take a campaign's packs from the database.
    volumes:
      - type: bind
        source: ${PACKS_DIR:-./packs}
        target: /packs
        read_only: true
        bind:
          create_host_path: true
    # The name by which TELEGRAM_PROXY reaches a proxy on this machine.
    extra_hosts:
      - host.docker.internal:host-gateway
    healthcheck:
      <<: *check
      test: ["CMD", "shelterbot", "alive", "bot"]

  worker:
    <<: *role
    command: ["shelterbot", "worker"]
    healthcheck:
      <<: *check
      test: ["CMD", "shelterbot", "alive", "worker"]

  beat:
    <<: *role
    command: ["shelterbot", "beat"]
    healthcheck:
      <<: *check
      # The workers show life only while beat sends them sweeps.
      test: ["CMD", "shelterbot", "alive", "worker"]

volumes:
  postgres:
