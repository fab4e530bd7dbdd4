# A gate that probes with a one-token request in place of a real run. Use the key and the model of
# the gate's runs, or the probe will answer another question than theirs. Only a request to a model
# shows that it serves, so change MODEL whenever the runs' model changes or is retired.
apiVersion: agentrun.dev/v1alpha1
kind: ProviderGate
metadata:
  name: claude
spec:
  maxConcurrent: 50
  probe:
    template:
      spec:
        automountServiceAccountToken: false
        containers:
          - name: probe
            image: curlimages/curl:8.10.1
            env:
              - { name: MODEL, value: claude-sonnet-5-5 }
              - name: ANTHROPIC_API_KEY
                valueFrom:
                  secretKeyRef: { name: anthropic, key: api-key }
            command: [sh, -c]
            # Exit 0 is proof. Any other exit is diagnosed from the log, as an agent's is.
            args:
              - |
                status=$(curl -sS --max-time 60 -o /tmp/body -w '%{http_code}' \
                  https://api.anthropic.com/v1/messages \
                  -H "x-api-key: $ANTHROPIC_API_KEY" -H 'anthropic-version: 2023-06-01' \
                  --json '{"model": "'"$MODEL"'", "max_tokens": 1, "messages": [{"role": "user", "content": "hi"}]}') || exit
                [ "$status" = 200 ] || { echo "API Error: $status $(cat /tmp/body)"; exit 1; }
