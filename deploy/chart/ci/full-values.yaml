image: { repository: zerolayer, tag: test }
secrets: { keys: zerolayer-keys, env: zerolayer-env }
replicas: 3
redis: { enabled: true }
postgres: { enabled: true, storage: { className: fast } }
config:
  workers: 2
  drain_seconds: 120.5
  master_secret_envs: [ZEROLAYER_MASTER_SECRET]
  limits:
    account: { tokens_per_minute: 4000000 }
files:
  profiles/support.md: |
    ---
    name: support
    version: 1
    params: { type: object, properties: { product: { type: string, maxLength: 60, default: widgets } } }
    ---
    Support {{ product }}.
env:
  - { name: OTEL_SERVICE_NAME, value: gateway }
imagePullSecrets: [{ name: pull }]
serviceAccount: { annotations: { purpose: test } }
service: { annotations: { purpose: test } }
podAnnotations: { purpose: test }
podLabels: { purpose: test }
nodeSelector: { kubernetes.io/os: linux }
tolerations: [{ operator: Exists }]
topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
    labelSelector: { matchLabels: { purpose: test } }
volumes: [{ name: more, emptyDir: {} }]
volumeMounts: [{ name: more, mountPath: /mnt/more }]
