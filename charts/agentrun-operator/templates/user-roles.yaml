{{- /*
Whoever may write a run, a gate or a profile may in effect create pods. So write access is aggregated
only into edit (and through it admin), which can create pods already.
*/}}
{{- define "agentrun-operator.viewerRules" -}}
- apiGroups: [agentrun.dev]
  resources: [agentruns, providergates, agentprofiles]
  verbs: [get, list, watch]
# For `agentrun logs`.
- apiGroups: [""]
  resources: [pods]
  verbs: [get, list, watch]
- apiGroups: [""]
  resources: [pods/log]
  verbs: [get]
# For `agentrun result`. A role cannot be limited to the ConfigMaps that hold results.
- apiGroups: [""]
  resources: [configmaps]
  verbs: [get]
# So that a command can say that a namespace does not exist.
- apiGroups: [""]
  resources: [namespaces]
  verbs: [get]
{{- end }}

{{- if .Values.userRoles.create }}
{{- $roles := list
  (dict "name" "viewer" "into" "view")
  (dict "name" "submitter" "into" "edit" "writes" "agentruns")
  (dict "name" "gate-editor" "into" "edit" "writes" "providergates")
  (dict "name" "profile-editor" "into" "edit" "writes" "agentprofiles")
  (dict "name" "workspace-reader" "into" "edit" "readsWorkspaces" true)
}}
{{- range $roles }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ include "agentrun-operator.roleKind" $ }}
metadata:
  {{- include "agentrun-operator.roleMetadata" (list $ .name) | nindent 2 }}
    {{- if and $.Values.userRoles.aggregate (not $.Values.watchNamespace) }}
    rbac.authorization.k8s.io/aggregate-to-{{ .into }}: "true"
    {{- end }}
rules:
  {{- include "agentrun-operator.viewerRules" $ | nindent 2 }}
  {{- with .writes }}
  - apiGroups: [agentrun.dev]
    resources: [{{ . }}]
    verbs: [create, update, patch, delete, deletecollection]
  {{- end }}
  {{- if .readsWorkspaces }}
  # For what `agentrun logs` and `result` read from a workspace. A role cannot be limited to that Job
  # and its pod, so this lets its holder run any pod in the namespace, and enter any.
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [create, delete]
  - apiGroups: [""]
    resources: [pods/exec]
    verbs: [get, create]
  # So that a command can say that the workspace is gone, or why the pod does not start.
  - apiGroups: [""]
    resources: [persistentvolumeclaims]
    verbs: [get]
  - apiGroups: [""]
    resources: [events]
    verbs: [list]
  {{- end }}
{{- end }}
{{- end }}
