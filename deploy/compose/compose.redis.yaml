# Adds Redis. Also turn on the `store` line in config/zerolayer.yaml.
services:
  gateway:
    depends_on:
      redis: { condition: service_healthy }

  redis:
    image: redis:8
    command:
      - redis-server
      - --appendonly
      - "yes"
      - --requirepass
      - ${REDIS_PASSWORD:?Set REDIS_PASSWORD in .env}
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    user: redis
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    volumes: ["redis:/data"]
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      start_period: 30s
    restart: unless-stopped

volumes:
  redis:
