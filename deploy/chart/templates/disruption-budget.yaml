{{- if gt (int .Values.replicas) 1 }}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ include "zerolayer.name" . }}
  labels: {{- include "zerolayer.labels" (list . "gateway") | nindent 4 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {{- include "zerolayer.selector" (list . "gateway") | nindent 6 }}
{{- end }}
