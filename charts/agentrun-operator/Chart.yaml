apiVersion: v2
name: agentrun-operator
description: Runs AI agents as Kubernetes Jobs and carries them through provider outages
type: application
version: 0.3.0
appVersion: 0.3.0
kubeVersion: '>=1.30.0-0'
keywords: [agents, operator, rate-limit, retry]
