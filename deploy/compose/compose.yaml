# The gateway, with its ledger in SQLite. See docs/guides/deployment.md.
name: zerolayer

x-zerolayer: &zerolayer
  build: ../..
  # It holds the variables that the config names, and any OTEL_* ones.
  env_file: .env
  # The user must be able to read the key file. The group may write to the data volume.
  user: "${GATEWAY_UID:-1000}:1000"
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  gateway:
    <<: *zerolayer
    command: [serve, --host, 0.0.0.0]
    ports: ["${GATEWAY_ADDRESS:-127.0.0.1:4000}:4000"]
    volumes:
      - ./config:/etc/zerolayer:ro
      - data:/var/lib/zerolayer
    healthcheck:
      test:
        - CMD
        - node
        - -e
        - 'fetch("http://127.0.0.1:4000/readyz").then(({ ok }) => process.exit(ok ? 0 : 1))'
      interval: 10s
      timeout: 5s
      start_period: 30s
    # Keep it 15 seconds above the config's `drain_seconds`.
    stop_grace_period: 45s
    restart: unless-stopped

  # For commands such as `docker compose run --rm cli keys create app`, which write to the config.
  cli:
    <<: *zerolayer
    profiles: [cli]
    command: [--help]
    volumes:
      - ./config:/etc/zerolayer
      - data:/var/lib/zerolayer

volumes:
  data:
