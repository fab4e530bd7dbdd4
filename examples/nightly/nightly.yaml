# Every night: one run for each repository, five at a time, and then a summary of their results.
# It needs the profile from `agentrun init claude-code`. Put in your own image and repositories.
apiVersion: v1
kind: ConfigMap
metadata:
  name: nightly
data:
  prompt.md: |
    Find the dependencies that have known vulnerabilities, and upgrade those that you safely can.
    Run the tests. End with a short report of what you changed and what needs a person.
  repositories.txt: |
    # One URL on each line, and after it a branch, tag or commit if the default branch will not do.
    https://example.com/team/accounts.git
    https://example.com/team/alerts.git
    https://example.com/team/analytics.git
    https://example.com/team/api.git
    https://example.com/team/audit.git
    https://example.com/team/billing.git
    https://example.com/team/cart.git
    https://example.com/team/catalog.git
    https://example.com/team/checkout.git
    https://example.com/team/docs.git
    https://example.com/team/email.git
    https://example.com/team/exports.git
    https://example.com/team/gateway.git
    https://example.com/team/identity.git
    https://example.com/team/imports.git
    https://example.com/team/inventory.git
    https://example.com/team/invoices.git
    https://example.com/team/ledger.git release-2
    https://example.com/team/media.git
    https://example.com/team/mobile.git
    https://example.com/team/orders.git
    https://example.com/team/payments.git
    https://example.com/team/pricing.git
    https://example.com/team/reports.git
    https://example.com/team/reviews.git
    https://example.com/team/search.git
    https://example.com/team/shipping.git
    https://example.com/team/support.git
    https://example.com/team/web.git
    https://example.com/team/workers.git
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: nightly
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: nightly
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: agentrun-operator-submitter
subjects:
  - kind: ServiceAccount
    name: nightly
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: nightly
spec:
  schedule: '0 1 * * *'
  timeZone: Etc/UTC
  startingDeadlineSeconds: 14400 # A night that cannot begin by 05:00 is left out.
  jobTemplate:
    spec:
      backoffLimit: 6 # The date is in the batch's name, so another try starts nothing twice.
      template:
        spec:
          serviceAccountName: nightly
          restartPolicy: Never
          securityContext:
            runAsNonRoot: true
            seccompProfile: { type: RuntimeDefault }
          volumes:
            - name: nightly
              configMap: { name: nightly }
          containers:
            - name: submit
              image: registry.example.com/agentrun-operator:0.3.0 # The operator's own image.
              command:
                - sh
                - -c
                - |
                  night=$(date -u +%Y%m%d)
                  exec agentrun submit --profile claude-code \
                    --name "nightly-$night" -l "batch=nightly,night=$night" \
                    --prompt-file /nightly/prompt.md \
                    --repositories /nightly/repositories.txt \
                    --max-concurrent 5 --expire-after 8h --ttl 72h \
                    --summary 'Write one report on these runs. Put first what needs a person.'
              volumeMounts:
                - { name: nightly, mountPath: /nightly, readOnly: true }
              resources:
                requests: { cpu: 100m, memory: 192Mi }
                limits: { memory: 512Mi }
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: { drop: [ALL] }
