{{- define "zerolayer.redis" -}}
args: [redis-server, --dir, /data, --appendonly, "yes", --requirepass, $(REDIS_PASSWORD)]
readinessProbe: { tcpSocket: { port: redis } }
{{- end }}

{{- if .Values.redis.enabled }}
{{ include "zerolayer.server" (dict
  "root" . "component" "redis" "port" 6379 "password" "REDIS_PASSWORD"
  "writable" (list "/tmp")
  "container" (include "zerolayer.redis" .)) }}
{{- end }}
