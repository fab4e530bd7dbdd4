{{- if .Values.networkPolicy.enabled }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "agentrun-operator.metadata" . | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "agentrun-operator.selectorLabels" . | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports:
        - port: metrics
      {{- with .Values.networkPolicy.metricsFrom }}
      from:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    {{- with .Values.networkPolicy.extraIngress }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
  egress:
    - ports:
        {{- range .Values.networkPolicy.apiServer.ports }}
        - port: {{ . }}
        {{- end }}
      {{- with .Values.networkPolicy.apiServer.to }}
      to:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    # Some clusters, such as AKS, give pods the API server's name in place of its address.
    - ports:
        {{- /* OpenShift's DNS pods listen on 5353, and a policy sees the pod's port. */}}
        {{- range ternary (list 53 5353) (list 53) (not (empty .Values.openShift)) }}
        - { port: {{ . }}, protocol: UDP }
        - { port: {{ . }}, protocol: TCP }
        {{- end }}
      {{- with .Values.networkPolicy.dnsTo }}
      to:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    {{- if .Values.notifications }}
    {{- /* `helm upgrade --reuse-values` brings no new defaults. */}}
    {{- $receivers := .Values.networkPolicy.notifications | default dict }}
    - ports:
        {{- range $receivers.ports | default (list 80 443) }}
        - port: {{ . }}
        {{- end }}
      {{- with $receivers.to }}
      to:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    {{- end }}
    {{- with .Values.networkPolicy.extraEgress }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
{{- end }}
