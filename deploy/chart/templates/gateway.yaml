{{- $name := include "zerolayer.name" . }}
{{- $part := list . "gateway" }}
{{- $scheme := ternary "HTTPS" "HTTP" (not (empty .Values.config.tls)) }}
{{- $drain := dig "drain_seconds" 30 .Values.config | ceil | int }}
# It is a StatefulSet so that a gateway gets its own volume back, with the ledger's waiting rows.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ $name }}
  labels: {{- include "zerolayer.labels" $part | nindent 4 }}
spec:
  serviceName: {{ $name }}
  replicas: {{ .Values.replicas }}
  podManagementPolicy: Parallel
  selector:
    matchLabels: {{- include "zerolayer.selector" $part | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "zerolayer.labels" $part | nindent 8 }}
        {{- with .Values.podLabels }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
      annotations:
        # A change of the config or of a file changes this, and so restarts the gateways in turn.
        checksum/config: {{ include (print .Template.BasePath "/config.yaml") . | sha256sum | quote }}
        {{- with .Values.podAnnotations }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
    spec:
      serviceAccountName: {{ include "zerolayer.serviceAccount" . }}
      # The gateway never calls Kubernetes. Workload identity brings a token of its own.
      automountServiceAccountToken: false
      enableServiceLinks: false
      # The drain, 5 seconds of `preStop`, and 15 to write the last rows and spans.
      terminationGracePeriodSeconds: {{ add $drain 20 }}
      securityContext: {{- toYaml .Values.podSecurityContext | nindent 8 }}
      {{- range $field, $value := pick .Values "imagePullSecrets" "nodeSelector" "tolerations" "affinity" "topologySpreadConstraints" }}
      {{- with $value }}
      {{ $field }}: {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- end }}
      containers:
        - name: gateway
          {{- $repository := required "Set image.repository to where you pushed the image." .Values.image.repository }}
          image: {{ printf "%s:%s" $repository (required "Set image.tag." .Values.image.tag) | quote }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args: [serve, --config, /etc/zerolayer/zerolayer.yaml]
          ports:
            - { name: http, containerPort: 4000 }
          env:
            - { name: ZEROLAYER_DATA_FOLDER, value: /var/lib/zerolayer }
            {{- with .Values.env }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
          {{- with .Values.secrets.env }}
          envFrom:
            - secretRef: { name: {{ quote . }} }
          {{- end }}
          startupProbe:
            httpGet: { path: /healthz, port: http, scheme: {{ $scheme }} }
            periodSeconds: 2
            failureThreshold: 90
          livenessProbe:
            httpGet: { path: /healthz, port: http, scheme: {{ $scheme }} }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: {{ .Values.readinessPath }}, port: http, scheme: {{ $scheme }} }
            periodSeconds: 5
            timeoutSeconds: 5
          lifecycle:
            # A draining gateway takes no connections, so the Service must stop sending them first.
            preStop: { exec: { command: [sleep, "5"] } }
          resources: {{- toYaml .Values.resources | nindent 12 }}
          securityContext: {{- include "zerolayer.containerSecurity" . | nindent 12 }}
          volumeMounts:
            - { name: config, mountPath: /etc/zerolayer, readOnly: true }
            - { name: keys, mountPath: /etc/zerolayer-keys, readOnly: true }
            - { name: data, mountPath: /var/lib/zerolayer }
            - { name: tmp, mountPath: /tmp }
            {{- with .Values.volumeMounts }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
      volumes:
        - name: config
          configMap:
            name: {{ $name }}
            items:
              - { key: zerolayer.yaml, path: zerolayer.yaml }
              {{- range $path, $_ := .Values.files }}
              - { key: {{ include "zerolayer.fileKey" $path }}, path: {{ quote $path }} }
              {{- end }}
        - name: keys
          secret:
            secretName: {{ required "Set secrets.keys to a Secret that has zerolayer.keys.json." .Values.secrets.keys | quote }}
        - { name: tmp, emptyDir: {} }
        {{- with .Values.volumes }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
  volumeClaimTemplates: {{- include "zerolayer.dataClaim" .Values.storage | nindent 4 }}
