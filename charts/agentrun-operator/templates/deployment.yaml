apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "agentrun-operator.metadata" . | nindent 2 }}
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels:
      {{- include "agentrun-operator.selectorLabels" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- merge (include "agentrun-operator.labels" . | fromYaml) .Values.podLabels | toYaml | nindent 8 }}
      {{- with .Values.podAnnotations }}
      annotations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      serviceAccountName: {{ include "agentrun-operator.fullname" . | quote }}
      enableServiceLinks: false
      securityContext:
        {{- if .Values.openShift }}
        {{- omit .Values.podSecurityContext "runAsUser" "runAsGroup" | toYaml | nindent 8 }}
        {{- else }}
        {{- toYaml .Values.podSecurityContext | nindent 8 }}
        {{- end }}
      containers:
        - name: controller
          image: {{ include "agentrun-operator.image" . | quote }}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args:
            - controller
            - --leader-elect
            - {{ printf "--leader-election-namespace=%s" .Release.Namespace | quote }}
            - {{ printf "--leader-election-id=%s" (include "agentrun-operator.fullname" .) | quote }}
            - --metrics-port={{ .Values.metrics.port }}
            - --log-level={{ .Values.logLevel }}
            {{- /* `helm upgrade --reuse-values` brings no new defaults. */}}
            {{- $runner := .Values.runner | default dict }}
            - {{ $runner.image | default (include "agentrun-operator.image" .) | printf "--runner-image=%s" | quote }}
            {{- range $runner.imagePullSecrets }}
            - {{ printf "--runner-image-pull-secret=%s" .name | quote }}
            {{- end }}
            {{- with .Values.watchNamespace }}
            - {{ printf "--namespace=%s" . | quote }}
            {{- end }}
            {{- range $index, $receiver := .Values.notifications }}
            {{- range $receiver.namespaces }}
            {{- if ne . ($.Values.watchNamespace | default .) }}
            {{- fail (printf "notifications[%d] names the namespace %q, but the controller watches only %q." $index . $.Values.watchNamespace) }}
            {{- end }}
            {{- end }}
            {{- $address := dict "name" $receiver.secretName "urlFile" (printf "/etc/agentrun/notifications/%d/url" $index) }}
            - {{ omit $receiver "secretName" | merge $address | toJson | printf "--notify=%s" | quote }}
            {{- end }}
          {{- with .Values.env }}
          env:
            {{- toYaml . | nindent 12 }}
          {{- end }}
          ports:
            - name: metrics
              containerPort: {{ .Values.metrics.port }}
          startupProbe:
            httpGet: { path: /healthz, port: metrics }
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /healthz, port: metrics }
            periodSeconds: 20
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /readyz, port: metrics }
            periodSeconds: 5
            timeoutSeconds: 5
          resources:
            {{- toYaml .Values.resources | nindent 12 }}
          securityContext:
            {{- toYaml .Values.securityContext | nindent 12 }}
      {{- with .Values.notifications }}
          volumeMounts:
            {{- range $index, $_ := . }}
            - name: notifications-{{ $index }}
              mountPath: /etc/agentrun/notifications/{{ $index }}
              readOnly: true
            {{- end }}
      # Optional, so that a missing Secret stops no run. The kubelet fills the volume once it exists.
      volumes:
        {{- range $index, $receiver := . }}
        - name: notifications-{{ $index }}
          secret:
            secretName: {{ $receiver.secretName | quote }}
            optional: true
            items: [{ key: url, path: url }]
        {{- end }}
      {{- end }}
      affinity:
        {{- if .Values.affinity }}
        {{- toYaml .Values.affinity | nindent 8 }}
        {{- else }}
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                topologyKey: kubernetes.io/hostname
                labelSelector:
                  matchLabels:
                    {{- include "agentrun-operator.selectorLabels" . | nindent 20 }}
        {{- end }}
      {{- range $field := list "imagePullSecrets" "priorityClassName" "nodeSelector" "tolerations" "topologySpreadConstraints" }}
      {{- if get $.Values $field }}
      {{- pick $.Values $field | toYaml | nindent 6 }}
      {{- end }}
      {{- end }}
