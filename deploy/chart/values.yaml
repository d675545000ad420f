# No image is published. Build the repository's Dockerfile, push it, and name it here.
image:
  repository: ""
  tag: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

# More than one needs Redis, and PostgreSQL in place of SQLite.
replicas: 1

# The names of Secrets that you make. The chart holds no secret itself.
secrets:
  # Has the entry `zerolayer.keys.json`. A change reaches running gateways with no restart.
  keys: ""
  # Each entry becomes an environment variable, such as ANTHROPIC_API_KEY.
  env: ""

# What zerolayer.yaml holds, but for `host`, `port`, `keys` and `data_folder`, which the chart sets.
# With no upstream here, it is the Claude API with the key in ANTHROPIC_API_KEY. To use a Redis or a
# PostgreSQL that you run yourself, set `store` or `database`. A change restarts the gateways.
config: {}

# The text of other files in the config's folder, by path, such as `profiles/support.md`.
files: {}

# More environment variables, such as OTEL_EXPORTER_OTLP_ENDPOINT, as in a container's `env`.
env: []

# Keeps the ledger on the data volume, unless there is another database.
sqlite:
  enabled: true

# Runs one Redis beside the gateways. Its password is REDIS_PASSWORD in `secrets.env`.
redis:
  enabled: false
  image: redis:8
  storage: { size: 1Gi, className: "" }
  resources:
    requests: { cpu: 100m, memory: 256Mi }

# Runs one PostgreSQL, with no backups. Its password is POSTGRES_PASSWORD in `secrets.env`.
postgres:
  enabled: false
  image: postgres:17
  storage: { size: 20Gi, className: "" }
  resources:
    requests: { cpu: 250m, memory: 512Mi }

# Each gateway's data volume. It holds the SQLite file, or the ledger's rows that wait for PostgreSQL.
storage: { size: 10Gi, className: "" }

# A cloud's workload identity is bound to the service account, usually by an annotation.
serviceAccount:
  create: true
  name: ""
  annotations: {}

service:
  type: ClusterIP
  port: 4000
  annotations: {}

# `/readyz` fails on all gateways while Redis is down. `/healthz` keeps serving keys with no limit.
readinessPath: /readyz

# These suit one process. Multiply them by `config.workers`.
resources:
  requests: { cpu: 500m, memory: 1Gi }
  limits: { memory: 1Gi }

podSecurityContext:
  runAsNonRoot: true
  runAsUser: 1000
  runAsGroup: 1000
  fsGroup: 1000
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile: { type: RuntimeDefault }

podAnnotations: {}
podLabels: {}
nodeSelector: {}
tolerations: []
affinity: {}
topologySpreadConstraints: []

# For other files, such as a certificate.
volumes: []
volumeMounts: []
