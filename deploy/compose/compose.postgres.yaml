# Adds PostgreSQL. Also swap the `database` lines in config/zerolayer.yaml.
services:
  gateway:
    depends_on: &postgres
      postgres: { condition: service_healthy }

  cli:
    depends_on: *postgres

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: zerolayer
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    user: postgres
    read_only: true
    tmpfs: ["/tmp:mode=1777", "/var/run/postgresql:mode=1777"]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # The server that first fills the folder listens on no port, and so does not count as ready.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, zerolayer]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

volumes:
  postgres:
