{{/* The text of zerolayer.yaml. It fails for values that would lose data or break a limit. */}}
{{- define "zerolayer.config" -}}
{{- $name := include "zerolayer.name" . -}}
{{- $config := deepCopy .Values.config -}}

{{- range list "host" "port" "keys" "data_folder" -}}
  {{- if hasKey $config . -}}
    {{- fail (printf "The chart sets config.%s. Remove it." .) -}}
  {{- end -}}
{{- end -}}
{{- if hasKey .Values.files "zerolayer.yaml" -}}
  {{- fail "The chart writes zerolayer.yaml. Put its settings under `config`, and not in `files`." -}}
{{- end -}}
{{- $config = merge $config (dict "version" 1 "host" "0.0.0.0" "port" 4000 "keys" "/etc/zerolayer-keys/zerolayer.keys.json") -}}

{{- if not (or $config.upstream $config.upstreams) -}}
  {{- $_ := required "Set secrets.env to a Secret that has ANTHROPIC_API_KEY, or set config.upstream." .Values.secrets.env -}}
  {{- $_ := set $config "upstream" (dict "url" "https://api.anthropic.com" "api_key_env" "ANTHROPIC_API_KEY") -}}
{{- end -}}

{{- if .Values.redis.enabled -}}
  {{- if $config.store -}}
    {{- fail "Set redis.enabled or config.store, but not both." -}}
  {{- end -}}
  {{- $_ := set $config "store" (dict "url" (printf "redis://%s-redis:6379" $name) "password_env" "REDIS_PASSWORD") -}}
{{- end -}}

{{- /* The user may give the database's other settings, such as its retention, without a URL. */ -}}
{{- $database := $config.database | default dict -}}
{{- if .Values.postgres.enabled -}}
  {{- if $database.url -}}
    {{- fail "Set postgres.enabled or config.database.url, but not both." -}}
  {{- end -}}
  {{- $_ := set $database "url" (printf "postgres://zerolayer@%s-postgres:5432/zerolayer" $name) -}}
  {{- $_ := set $database "password_env" "POSTGRES_PASSWORD" -}}
{{- else if and .Values.sqlite.enabled (not $database.url) -}}
  {{- $_ := set $database "url" "sqlite:zerolayer.db" -}}
{{- end -}}
{{- with $database -}}
  {{- $_ := set $config "database" . -}}
{{- end -}}

{{- if gt (int .Values.replicas) 1 -}}
  {{- if hasPrefix "sqlite:" ($database.url | default "") -}}
    {{- fail "Several replicas on SQLite would each keep a ledger of their own. Set postgres.enabled, or a PostgreSQL in config.database, or turn off sqlite.enabled to keep no ledger." -}}
  {{- end -}}
  {{- if not $config.store -}}
    {{- fail "Several replicas without a shared store would each allow a whole limit. Set redis.enabled, or config.store." -}}
  {{- end -}}
{{- end -}}

{{- toYaml $config -}}
{{- end -}}
