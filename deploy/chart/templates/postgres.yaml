{{- define "zerolayer.postgres" -}}
# The server that first fills the folder listens on no port, and so does not count as ready.
readinessProbe: { exec: { command: [pg_isready, -h, 127.0.0.1, -U, zerolayer] }, timeoutSeconds: 5 }
{{- end }}

{{- if .Values.postgres.enabled }}
{{ include "zerolayer.server" (dict
  "root" . "component" "postgres" "port" 5432 "password" "POSTGRES_PASSWORD"
  "env" (dict "POSTGRES_USER" "zerolayer" "PGDATA" "/data/postgres")
  "writable" (list "/tmp" "/var/run/postgresql")
  "container" (include "zerolayer.postgres" .)) }}
{{- end }}
