version: 1
upstream:
  url: https://api.anthropic.com
  api_key_env: ANTHROPIC_API_KEY
keys: zerolayer.keys.json
drain_seconds: 30

database: { url: "sqlite:zerolayer.db" }
## With compose.postgres.yaml, use this line in place of the one above.
# database: { url: "postgres://zerolayer@postgres:5432/zerolayer", password_env: POSTGRES_PASSWORD }

## With compose.redis.yaml.
# store: { url: "redis://redis:6379", password_env: REDIS_PASSWORD }
