# The chart fills in $job, $blockedHours and $failedRuns, and links each alert to docs/runbook.md.
# $namespace stands for the labels that may hold a run's namespace: see templates/prometheusrule.yaml.
# Every rule drops the labels of a replica, so that a new leader does not start an alert afresh.
# A gate that holds no run cannot test its provider, so its state may be old and raises no alert.
# increase() cannot see failures from before a series' first scrape, so each use of it has an `or`.
name: agentrun
rules:
  - alert: AgentRunNoLeader
    # This is also true when no replica is left to scrape.
    expr: absent(leader_election_master_status{job=$job} == 1)
    for: 5m
    labels:
      severity: critical
    annotations:
      summary: The agentrun controller is not working.
      description: >-
        No replica of the controller has been the leader for 5 minutes. Agents that are running
        carry on, but no run starts, is retried or is marked as finished until one leads again.

  - alert: AgentRunRetryOverdue
    expr: max by (job) (agentrun_retry_overdue_seconds{job=$job}) > 120
    for: 5m
    labels:
      severity: critical
    annotations:
      summary: The agentrun controller is not starting a retry that is due.
      description: >-
        A run should have been retried {{ $value | humanizeDuration }} ago. The controller may be
        overloaded, or the API server may be refusing it. Its log says which.

  - alert: AgentRunGateNeedsAttention
    expr: |-
      max by (job, $namespace, gate, family) (
        agentrun_gate_state{job=$job, state=~"Blocked|Probing", family=~"Auth|Billing"}
      ) == 1
      and on ($namespace, gate) agentrun_gate_waiting_runs{job=$job} > 0
    for: 5m
    labels:
      severity: critical
    annotations:
      summary: A provider refuses a credential or an account, and waiting will not help.
      description: >-
        The provider behind the gate "{{ $labels.gate }}"
        {{ if eq $labels.family "Auth" }}refuses its credential. Replace the credential{{ else }}says that the account has no credit. Top it up{{ end }},
        and the waiting runs resume by themselves. To see them, run
        `agentrun status -n {{ $labels.namespace }}`.

  - alert: AgentRunBudgetSpent
    expr: max by (job, $namespace, gate) (agentrun_gate_state{job=$job, state="OverBudget"}) == 1
    for: 5m
    labels:
      severity: warning
    annotations:
      summary: A gate has spent its budget.
      description: >-
        The gate "{{ $labels.gate }}" starts no more attempts until its budget's period ends, or
        until you raise the budget with
        `kubectl edit pgate -n {{ $labels.namespace }} {{ $labels.gate }}`.

  - alert: AgentRunGateBlockedPastReset
    expr: |-
      time() - max by (job, $namespace, gate) (agentrun_gate_advertised_reset_timestamp_seconds{job=$job}) > 0
      and on ($namespace, gate) agentrun_gate_state{job=$job, state=~"Blocked|Probing"} == 1
      and on ($namespace, gate) agentrun_gate_waiting_runs{job=$job} > 0
    for: 30m
    labels:
      severity: warning
    annotations:
      summary: A provider still refuses work after the time at which it said that it would be back.
      description: >-
        The gate "{{ $labels.gate }}" should have reopened {{ $value | humanizeDuration }} ago. It
        keeps testing the provider, and its runs wait. For the details, run
        `kubectl describe pgate -n {{ $labels.namespace }} {{ $labels.gate }}`.

  - alert: AgentRunBlockedTooLong
    expr: |-
      time() - min by (job, $namespace) (
        agentrun_dep_blocked_oldest_start_timestamp_seconds{job=$job, type="Provider"}
      ) > $blockedHours * 3600
    for: 5m
    labels:
      severity: warning
    annotations:
      summary: A provider has kept a run from working for a long time.
      description: >-
        A run has been waiting for its provider for {{ $value | humanizeDuration }}. It fails if the
        wait passes its retry.maxBlocked. To see it, run `agentrun status -n {{ $labels.namespace }}`.

  - alert: AgentRunStuck
    expr: max by (job, $namespace) (agentrun_pending_runs{job=$job, reason="PodStuck"}) > 0
    for: 15m
    labels:
      severity: warning
    annotations:
      summary: The pods of some runs cannot start.
      description: >-
        For 15 minutes, runs have had pods that cannot start, as happens with a missing Secret, a
        wrong image or a full cluster. To see the cause, run `agentrun status -n {{ $labels.namespace }}`.

  - alert: AgentRunGateOrProfileMissing
    expr: |-
      max by (job, $namespace, reason) (
        agentrun_pending_runs{job=$job, reason=~"GateNotFound|ProfileNotFound"}
      ) > 0
    for: 15m
    labels:
      severity: warning
    annotations:
      summary: Runs name a gate or a profile that does not exist.
      description: >-
        For 15 minutes, runs have named a {{ if eq $labels.reason "GateNotFound" }}gate{{ else }}profile{{ end }}
        that does not exist. They start as soon as you create it. To see its name, run
        `agentrun status -n {{ $labels.namespace }}`.

  - alert: AgentRunDeliveryFailing
    # The fault may change from one try to the next, so it is no label of the alert.
    expr: |-
      sum by (job, $namespace) (
        agentrun_unfinished_deliveries{job=$job, fault!~"None|RateLimited"}
      ) > 0
    for: 30m
    labels:
      severity: warning
    annotations:
      summary: The changes of some runs cannot be delivered.
      description: >-
        For 30 minutes, deliveries have kept failing, as happens with a git host that is down or a
        missing Secret. They go on by themselves once the cause is gone. To see it, run
        `agentrun status -n {{ $labels.namespace }} --reason Delivering`.

  - alert: AgentRunGivingUp
    expr: |-
      sum by (job, $namespace, reason) (
        increase(agentrun_runs_failed_total{job=$job, reason=~"BlockedTooLong|ResetBeyondBudget|TooMany.*|Provider.*"}[30m]) > 0
        or (
          agentrun_runs_failed_total{job=$job, reason=~"BlockedTooLong|ResetBeyondBudget|TooMany.*|Provider.*"} > 0
          unless last_over_time(agentrun_runs_failed_total{job=$job}[6h] offset 30m)
        )
      )
    labels:
      severity: warning
    annotations:
      summary: Runs have failed because of their provider or the cluster.
      description: >-
        In the last 30 minutes, runs failed with the reason {{ $labels.reason }}. They stay failed
        until you fix the cause and run
        `agentrun retry -n {{ $labels.namespace }} --reason {{ $labels.reason }}`.

  - alert: AgentRunExpired
    expr: |-
      sum by (job, $namespace) (
        increase(agentrun_runs_failed_total{job=$job, reason=~"Expired"}[30m]) > 0
        or (
          agentrun_runs_failed_total{job=$job, reason=~"Expired"} > 0
          unless last_over_time(agentrun_runs_failed_total{job=$job}[6h] offset 30m)
        )
      )
    labels:
      severity: warning
    annotations:
      summary: Runs have expired before their work was done.
      description: >-
        In the last 30 minutes, runs failed because they had not finished within their expireAfter.
        To see what held them up, run `agentrun status -n {{ $labels.namespace }}`.

  - alert: AgentRunManyFailures
    # These are the reasons that no other alert covers, less Cancelled.
    expr: |-
      round(sum by (job, $namespace) (
        increase(agentrun_runs_failed_total{job=$job, reason=~".*Failed|AgentIncomplete|CauseUnknown|RequestRejected|InvalidSpec|NeedsInput|SecretInChanges|WorkspaceLost"}[3h]) > 0
        or (
          agentrun_runs_failed_total{job=$job, reason=~".*Failed|AgentIncomplete|CauseUnknown|RequestRejected|InvalidSpec|NeedsInput|SecretInChanges|WorkspaceLost"} > 0
          unless last_over_time(agentrun_runs_failed_total{job=$job}[6h] offset 3h)
        )
      )) >= $failedRuns
    labels:
      severity: warning
    annotations:
      summary: Many runs have failed.
      description: >-
        About {{ $value }} runs have failed in the last 3 hours, and are not retried by themselves.
        To see the cause of each, run `agentrun status -n {{ $labels.namespace }}`.
