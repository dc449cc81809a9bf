services:
  mazeway:
    build: .
    ports: ["127.0.0.1:3000:3000"]
    environment:
      REDIS_URL: redis://valkey:6379
    # The solvers needn't wait for Valkey to load its data.
    depends_on: [valkey]
    restart: unless-stopped
    # Longer than TIMEOUT_MS, so that the requests in flight can finish.
    stop_grace_period: 40s

  valkey:
    image: valkey/valkey:9
    # Each move is on disk before it is acknowledged, and a full Valkey refuses writes instead of dropping games.
    command: valkey-server --appendonly yes --appendfsync always --maxmemory 512mb --maxmemory-policy noeviction
    volumes: ["games:/data"]
    healthcheck:
      # While it loads, Valkey answers with an error, and valkey-cli still exits 0.
      test: ["CMD-SHELL", "valkey-cli ping | grep -q PONG"]
      start_period: 5m
      interval: 2s
      retries: 15
    restart: unless-stopped

volumes:
  games:
