kind: PersistentVolumeClaim
metadata:
  name: asking-sze7j-workspace
  namespace: e2e-lhskn
  uid: c0a272e0-ec3e-4e8e-9857-3baccd1431ff
  resourceVersion: "1177"
  creationTimestamp: 2026-12-31T17:09:43Z
  labels:
    agentrun.dev/run: asking
  annotations:
    pv.kubernetes.io/bind-completed: yes
    pv.kubernetes.io/bound-by-controller: yes
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: asking
      uid: 48bc671b-cbf0-4a1f-892b-b5606391632a
      controller: true
      blockOwnerDeletion: true
  finalizers:
    - kubernetes.io/pvc-protection
spec:
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: e2e-lhskn-1
  storageClassName: e2e-lhskn
  volumeMode: Filesystem
status:
  phase: Bound
  accessModes:
    - ReadWriteOnce
  capacity:
    storage: 1Gi
---
kind: PersistentVolumeClaim
metadata:
  name: at-work-jeqyo-workspace
  namespace: e2e-lhskn
  uid: 5e399446-222d-4c60-a47d-21896eaf3933
  resourceVersion: "1278"
  creationTimestamp: 2026-12-31T17:09:58Z
  labels:
    agentrun.dev/run: at-work
  annotations:
    pv.kubernetes.io/bind-completed: yes
    pv.kubernetes.io/bound-by-controller: yes
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: at-work
      uid: 95361334-bee2-4121-8ea6-96ad501fa83b
      controller: true
      blockOwnerDeletion: true
  finalizers:
    - kubernetes.io/pvc-protection
spec:
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: e2e-lhskn-2
  storageClassName: e2e-lhskn
  volumeMode: Filesystem
status:
  phase: Bound
  accessModes:
    - ReadWriteOnce
  capacity:
    storage: 1Gi
---
kind: PersistentVolumeClaim
metadata:
  name: delivered-y9rn4-workspace
  namespace: e2e-lhskn
  uid: ba9bea1b-2f1d-4031-961c-139106036d1d
  resourceVersion: "630"
  creationTimestamp: 2026-12-31T17:09:02Z
  labels:
    agentrun.dev/run: delivered
  annotations:
    pv.kubernetes.io/bind-completed: yes
    pv.kubernetes.io/bound-by-controller: yes
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: delivered
      uid: efa763d4-25c7-4442-bad4-2e1c070bdb93
      controller: true
      blockOwnerDeletion: true
  finalizers:
    - kubernetes.io/pvc-protection
spec:
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: e2e-lhskn-0
  storageClassName: e2e-lhskn
  volumeMode: Filesystem
status:
  phase: Bound
  accessModes:
    - ReadWriteOnce
  capacity:
    storage: 1Gi
---
kind: PersistentVolumeClaim
metadata:
  name: stuck-27gpr-workspace
  namespace: e2e-lhskn
  uid: f573d09e-808e-4964-8fca-be724b42b035
  resourceVersion: "461"
  creationTimestamp: 2026-12-31T17:08:56Z
  labels:
    agentrun.dev/run: stuck
  ownerReferences:
    - apiVersion: agentrun.dev/v1alpha1
      kind: AgentRun
      name: stuck
      uid: ad671d07-6cbf-45fe-a165-f79ec8d87706
      controller: true
      blockOwnerDeletion: true
  finalizers:
    - kubernetes.io/pvc-protection
spec:
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  storageClassName: absent
  volumeMode: Filesystem
status:
  phase: Pending
