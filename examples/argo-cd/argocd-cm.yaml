# A patch for Argo CD's ConfigMap argocd-cm. See docs/install.md.
data:
  resource.customizations.health.agentrun.dev_AgentRun: |
    local status = obj.status or {}
    if status.observedGeneration ~= obj.metadata.generation or status.phase == nil then
      return { status = "Progressing", message = "Waiting for the controller." }
    end

    local annotations = obj.metadata.annotations or {}
    local request = annotations["agentrun.dev/retry-requested-at"]
    if status.phase == "Failed" and request ~= nil and request ~= status.lastHandledRetryRequest then
      return { status = "Progressing", message = "A retry was requested." }
    end

    local health = { Succeeded = "Healthy", Failed = "Degraded", Suspended = "Suspended" }
    return { status = health[status.phase] or "Progressing", message = status.message }
  resource.customizations.health.agentrun.dev_ProviderGate: |
    local status = obj.status or {}
    if status.observedGeneration ~= obj.metadata.generation then
      return { status = "Progressing", message = "Waiting for the controller." }
    end

    for _, condition in ipairs(status.conditions or {}) do
      if condition.type == "Ready" and condition.reason == "InvalidSpec" then
        return { status = "Degraded", message = condition.message }
      end
    end

    -- A refused credential or an empty account needs a person. With no run waiting, it may be old news.
    local isBlocked = status.state == "Blocked" or status.state == "Probing"
    local needsPerson = status.family == "Auth" or status.family == "Billing"
    if isBlocked and needsPerson and (status.waiting or 0) > 0 then
      return { status = "Degraded", message = status.message }
    end

    -- A gate that holds runs for an outage or a budget is doing its job, and must not stall a sync.
    local health = status.state == "Suspended" and "Suspended" or "Healthy"
    return { status = health, message = status.message }
