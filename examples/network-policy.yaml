# Lets the pods of runs reach DNS and public HTTPS, and nothing else. Nothing may connect to them.
# Apply it in each namespace that has runs. Your cluster's network plugin must enforce policies.
#
# Add a rule for a gateway, git host, npm mirror or MCP server on a private address, and for
# NodeLocal DNSCache or a workload identity's metadata server if you use them. To allow only certain
# hosts, replace the second rule with one for your company's proxy, and set HTTPS_PROXY.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: agent-runs
spec:
  podSelector:
    matchExpressions:
      - { key: agentrun.dev/run, operator: Exists }
  policyTypes: [Ingress, Egress]
  egress:
    - to:
        - namespaceSelector:
            matchLabels: { kubernetes.io/metadata.name: kube-system }
          podSelector:
            matchLabels: { k8s-app: kube-dns }
      ports:
        - { protocol: UDP, port: 53 }
        - { protocol: TCP, port: 53 }
    - to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
      ports:
        - { protocol: TCP, port: 443 }
