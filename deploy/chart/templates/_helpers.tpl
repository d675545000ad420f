{{/* It leaves room for `-postgres` in the 52 characters that a StatefulSet's name may have. */}}
{{- define "zerolayer.name" -}}
{{- $name := ternary .Release.Name (printf "%s-zerolayer" .Release.Name) (contains "zerolayer" .Release.Name) -}}
{{- $name | trunc 43 | trimSuffix "-" -}}
{{- end -}}

{{/* These two take a list of the root context and a component's name. */}}
{{- define "zerolayer.selector" -}}
app.kubernetes.io/name: zerolayer
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
app.kubernetes.io/component: {{ last . }}
{{- end -}}

{{- define "zerolayer.labels" -}}
{{ include "zerolayer.selector" . }}
app.kubernetes.io/managed-by: {{ (first .).Release.Service }}
{{- end -}}

{{- define "zerolayer.serviceAccount" -}}
{{- with .Values.serviceAccount -}}
{{- .name | default (ternary (include "zerolayer.name" $) "default" .create) -}}
{{- end -}}
{{- end -}}

{{- define "zerolayer.containerSecurity" -}}
readOnlyRootFilesystem: true
allowPrivilegeEscalation: false
capabilities: { drop: [ALL] }
{{- end -}}

{{/* Takes a `storage` value. */}}
{{- define "zerolayer.dataClaim" -}}
- metadata: { name: data }
  spec:
    accessModes: [ReadWriteOnce]
    {{- with .className }}
    storageClassName: {{ quote . }}
    {{- end }}
    resources: { requests: { storage: {{ quote .size }} } }
{{- end -}}

{{/* Takes a file's path. A ConfigMap's key cannot hold a slash, so a hash keeps paths apart. */}}
{{- define "zerolayer.fileKey" -}}
{{ sha256sum . | trunc 8 }}-{{ regexReplaceAll "[^\\w.-]" (base .) "_" }}
{{- end -}}
