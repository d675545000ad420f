{{/*
One Redis or PostgreSQL with its Service. It takes a dict of `root`, `component` (also its key in the
values), `port`, `password` (the variable's name), `writable` (the folders besides /data that it
writes), `env` (its other variables) and `container` (the YAML of the container's other fields).
*/}}
{{- define "zerolayer.server" -}}
{{- $name := printf "%s-%s" (include "zerolayer.name" .root) .component -}}
{{- $part := list .root .component -}}
{{- $values := get .root.Values .component -}}
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  labels: {{- include "zerolayer.labels" $part | nindent 4 }}
spec:
  selector: {{- include "zerolayer.selector" $part | nindent 4 }}
  ports:
    - { name: {{ .component }}, port: {{ .port }} }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ $name }}
  labels: {{- include "zerolayer.labels" $part | nindent 4 }}
spec:
  serviceName: {{ $name }}
  selector:
    matchLabels: {{- include "zerolayer.selector" $part | nindent 6 }}
  template:
    metadata:
      labels: {{- include "zerolayer.labels" $part | nindent 8 }}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      {{- with .root.Values.imagePullSecrets }}
      imagePullSecrets: {{- toYaml . | nindent 8 }}
      {{- end }}
      # Both official images give their server's user this id.
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        fsGroup: 999
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: {{ .component }}
          image: {{ quote $values.image }}
          {{- .container | nindent 10 }}
          ports:
            - { name: {{ .component }}, containerPort: {{ .port }} }
          env:
            - name: {{ .password }}
              valueFrom:
                secretKeyRef:
                  name: {{ required (printf "Set secrets.env to a Secret that has %s." .password) .root.Values.secrets.env | quote }}
                  key: {{ .password }}
            {{- range $variable, $value := .env }}
            - { name: {{ $variable }}, value: {{ quote $value }} }
            {{- end }}
          resources: {{- toYaml $values.resources | nindent 12 }}
          securityContext: {{- include "zerolayer.containerSecurity" . | nindent 12 }}
          volumeMounts:
            - { name: data, mountPath: /data }
            {{- range .writable }}
            - { name: {{ base . }}, mountPath: {{ . }} }
            {{- end }}
      volumes:
        {{- range .writable }}
        - { name: {{ base . }}, emptyDir: {} }
        {{- end }}
  volumeClaimTemplates: {{- include "zerolayer.dataClaim" $values.storage | nindent 4 }}
{{- end -}}
