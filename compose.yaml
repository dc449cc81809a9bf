services:
  mazeway:
    build: .
    ports: ["127.0.0.1:3000:3000"]
    environment:
      REDIS_URL: redis://valkey:6379
    depends_on:
      valkey: { condition: service_healthy }
    restart: unless-stopped
    # Longer than TIMEOUT_MS, so that the requests in flight can finish.
    stop_grace_period: 40s

  valkey:
    image: valkey/valkey:9
    # Each move is on disk before it is acknowledged, and a full Valkey refuses writes instead of dropping games.
    command: valkey-server --appendonly yes --appendfsync always --maxmemory 512mb --maxmemory-policy noeviction
    volumes: ["games:/data"]
    healthcheck:
      test: ["CMD", "valkey-cli", "ping"]
      interval: 2s
      retries: 15
    restart: unless-stopped

volumes:
  games:
