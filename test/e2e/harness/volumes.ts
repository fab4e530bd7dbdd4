import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Namespace } from './namespace.js';

/** The cluster makes no volumes itself. Each of these serves one claim. Gives their storage class. */
export async function createVolumes(ns: Namespace, directory: string, count: number) {
  const { metadata } = await ns.get('Namespace', ns.name);
  const owner = { apiVersion: 'v1', kind: 'Namespace', name: ns.name, uid: metadata.uid };
  const anyNode = { matchExpressions: [{ key: 'kubernetes.io/hostname', operator: 'Exists' }] };
  for (let index = 0; index < count; index++) {
    const path = join(directory, `volume-${index}`);
    await mkdir(path);
    await ns.create({
      kind: 'PersistentVolume',
      metadata: { name: `${ns.name}-${index}`, ownerReferences: [owner] },
      spec: {
        storageClassName: ns.name,
        capacity: { storage: '1Gi' },
        accessModes: ['ReadWriteOnce'],
        local: { path },
        nodeAffinity: { required: { nodeSelectorTerms: [anyNode] } },
      },
    });
  }
  return ns.name;
}
