apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "zerolayer.name" . }}
  labels: {{- include "zerolayer.labels" (list . "gateway") | nindent 4 }}
data:
  zerolayer.yaml: | {{- include "zerolayer.config" . | nindent 4 }}
  {{- range $path, $text := .Values.files }}
  {{ include "zerolayer.fileKey" $path }}: {{ toJson $text }}
  {{- end }}
