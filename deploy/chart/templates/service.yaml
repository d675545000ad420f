apiVersion: v1
kind: Service
metadata:
  name: {{ include "zerolayer.name" . }}
  labels: {{- include "zerolayer.labels" (list . "gateway") | nindent 4 }}
  annotations: {{- toYaml .Values.service.annotations | nindent 4 }}
spec:
  type: {{ .Values.service.type }}
  selector: {{- include "zerolayer.selector" (list . "gateway") | nindent 4 }}
  ports:
    - { name: {{ if .Values.config.tls }}https{{ else }}http{{ end }}, port: {{ .Values.service.port }}, targetPort: http }
