// The Job controller, the garbage collector and a kubelet, with agents that follow a script.
import { ApiError } from '../../../src/controller/api-error.js';
import { stamp, type ApiServer } from '../../fake-api/api-server.js';

export interface Behaviour {
  /** How long the agent lives, in seconds. */
  lives?: number;
  /** Lines, each with the second of its life in which it is printed. */
  prints?: [number, string][];
  /** Printed as it exits. */
  says?: string;
  exitCode?: number;
  /** The exit code when it is told to stop. */
  exitCodeOnTerm?: number;
  terminationMessage?: string;
  /** The pod's status, if its agent never starts. */
  stuck?: object;
}

export interface AgentStart {
  run: string;
  runUID: string;
  attempt: number;
  time: number;
  env: Record<string, string>;
}

const GRACE_SECONDS = 3;

export class Node {
  readonly starts: AgentStart[] = [];
  /** The pods of deliveries that have started. They count as live too. */
  readonly deliveries: AgentStart[] = [];
  /** The live agents, by the name of their pod. */
  readonly live = new Map<
    string,
    AgentStart & { exit: (code?: number, status?: object) => void; vanish: () => void }
  >();
  behave: (start: AgentStart) => Behaviour = () => ({});
  deliver: (start: AgentStart, pod) => Behaviour = () => ({});
  logsFail = false;
  /** How long the garbage collector takes, in seconds. */
  collectsAfter = 0.1;
  /** Pods that a suspended Job deleted. It never counts their ends. */
  readonly #uncounted = new Set<string>();
  readonly #logs = new Map<string, [number, string][]>();

  constructor(readonly api: ApiServer) {
    api.listeners.add(({ type, object, before }) => {
      if (type === 'DELETED') this.#after(this.collectsAfter, () => this.#collect(object));
      if (object.kind === 'Job' && type === 'ADDED') this.#after(0.1, () => this.#makePod(object));
      if (
        object.kind === 'Job' &&
        type === 'MODIFIED' &&
        object.spec.suspend !== before.spec.suspend
      ) {
        this.#after(0.1, () =>
          object.spec.suspend ? this.#suspend(object) : this.#makePod(object),
        );
      }
      if (object.kind === 'Pod' && type === 'MODIFIED') {
        const deadline = object.spec.activeDeadlineSeconds;
        if (deadline !== before.spec.activeDeadlineSeconds)
          this.#after(1, () => this.#expire(object));
      }
    });
  }

  log(pod: string, { tailLines = Infinity, sinceTime = '' } = {}) {
    if (this.logsFail) throw new ApiError({ code: 500 });
    if (!this.api.get('Pod', pod)) throw new ApiError({ code: 404 });
    return (this.#logs.get(pod) ?? [])
      .filter(([time]) => time <= this.api.clock.now() && !(time < Date.parse(sinceTime)))
      .slice(-tailLines)
      .map(([time, line]) => `${new Date(time).toISOString()} ${line}\n`)
      .join('');
  }

  sendLog(pod: string, part: object, onText: (text: string) => void) {
    onText(this.log(pod, part));
  }

  /** Sets the log of a pod that this node did not start. */
  print(pod: string, text: string) {
    const lines = text.split('\n').map((line): [number, string] => [this.api.clock.now(), line]);
    this.#logs.set(pod, lines);
  }

  /** The kubelet serves only what follows its last rotation. */
  rotateLog(pod: string) {
    this.#logs.set(
      pod,
      this.#logs.get(pod).filter(([time]) => time > this.api.clock.now()),
    );
  }

  /** The node goes, and takes the pod's object and log along without a word from its kubelet. */
  losePod(name: string) {
    const pod = this.api.get('Pod', name);
    this.live.get(name)?.vanish();
    this.api.delete('Pod', name);
    this.#finishJob(pod);
  }

  /** As `kubectl delete pod` does, with a grace period for a live agent. */
  deletePod(name: string, grace = this.live.has(name) ? GRACE_SECONDS : 0) {
    const pod = this.api.get('Pod', name);
    if (!pod || pod.metadata.deletionTimestamp) return;
    const mark = (seconds: number) =>
      this.api.patch('Pod', name, {
        metadata: {
          deletionTimestamp: stamp(this.api.clock.now() + seconds * 1000),
          deletionGracePeriodSeconds: seconds,
        },
      });
    mark(grace);
    this.#after(grace, () => {
      this.live.get(name)?.exit(undefined, { phase: 'Failed' });
      // The kubelet's own delete moves the mark, and the Job's finalizer holds the pod a moment more.
      this.#finishJob(mark(0));
      this.#after(1, () => this.api.delete('Pod', name));
    });
  }

  #after(seconds: number, callback: () => void) {
    return this.api.clock.after(seconds * 1000, callback);
  }

  #collect(owner) {
    const owned = ({ metadata }) => metadata.ownerReferences?.[0].uid === owner.metadata.uid;
    for (const { metadata } of this.api.list('Pod').filter(owned)) this.deletePod(metadata.name);
    for (const kind of ['Job', 'PersistentVolumeClaim', 'ConfigMap']) {
      for (const { metadata } of this.api.list(kind).filter(owned))
        this.api.delete(kind, metadata.name);
    }
  }

  #suspend(job) {
    for (const { metadata, status } of this.api.list('Pod')) {
      const active = ['Pending', 'Running'].includes(status.phase);
      if (!active || metadata.ownerReferences[0].uid !== job.metadata.uid) continue;
      this.#uncounted.add(metadata.name);
      this.deletePod(metadata.name);
    }
  }

  #makePod(job) {
    const { name, uid } = job.metadata;
    const current = this.api.get('Job', name);
    if (current?.metadata.uid !== uid || current.spec.suspend || current.status) return;
    const { metadata, spec } = job.spec.template;
    const podName = `${name}-${uid}-${this.api.history.length}`;
    try {
      const pod = this.api.create('Pod', {
        metadata: { ...metadata, name: podName, ownerReferences: [{ name, uid }] },
        spec,
        status: { phase: 'Pending', startTime: stamp(this.api.clock.now()) },
      });
      this.#after(0.9, () => this.start(pod.metadata.name));
    } catch (error) {
      this.api.create('Event', {
        metadata: { name: `${name}.${this.api.history.length}` },
        involvedObject: { name, uid },
        type: 'Warning',
        reason: 'FailedCreate',
        message: `Error creating: pods "${name}-${this.api.history.length}" is forbidden: ${error.message}`,
      });
      this.#after(10, () => this.#makePod(job));
    }
  }

  /** Starts the agent of a pod, unless its behaviour says that it is stuck. */
  start(name: string) {
    const pod = this.api.get('Pod', name);
    if (!pod || pod.metadata.deletionTimestamp) return;
    const { labels, annotations } = pod.metadata;
    const agent = pod.spec.containers.find(
      (one) => one.name === annotations['agentrun.dev/agent-container'],
    );
    const start = {
      run: labels['agentrun.dev/run'],
      runUID: annotations['agentrun.dev/uid'],
      attempt: Number(labels['agentrun.dev/attempt']),
      time: this.api.clock.now(),
      env: Object.fromEntries((agent.env ?? []).map(({ name, value }) => [name, value])),
    };
    const isDelivery = 'agentrun.dev/delivery' in labels;
    const behaviour = isDelivery ? this.deliver(start, pod) : this.behave(start);
    if (behaviour.stuck) return void this.api.patch('Pod', name, { status: behaviour.stuck });
    (isDelivery ? this.deliveries : this.starts).push(start);
    this.#run(pod, agent.name, start, behaviour);
  }

  #run(pod, agent: string, start: AgentStart, behaviour: Behaviour) {
    const {
      lives = 5,
      prints = [],
      says = 'All done.',
      exitCode = 0,
      exitCodeOnTerm = 143,
    } = behaviour;
    const { name } = pod.metadata;
    const startedAt = stamp(start.time);
    const show = (state, status) =>
      this.api.patch('Pod', name, {
        spec: { nodeName: 'node-1' },
        status: { containerStatuses: [{ name: agent, state }], ...status },
      });
    const lines = [...prints, ...says.split('\n').map((line) => [lives, line])].filter(
      ([, line]) => line,
    );
    this.#logs.set(
      name,
      lines.map(([second, line]) => [start.time + second * 1000, line]),
    );

    const exit = (code = exitCodeOnTerm, status = {}) => {
      const now = this.api.clock.now();
      vanish();
      this.#logs.set(
        name,
        this.#logs.get(name).filter(([time]) => time <= now),
      );
      const message = behaviour.terminationMessage;
      const terminated = { exitCode: code, startedAt, finishedAt: stamp(now), message };
      const phase =
        pod.spec.containers.length > 1 ? 'Running' : code === 0 ? 'Succeeded' : 'Failed';
      const ended = show({ terminated }, { phase, ...status });
      if (ended.status.phase !== 'Running') this.#finishJob(ended);
    };
    const cancel = this.#after(lives, () => exit(exitCode));
    const vanish = () => {
      cancel();
      this.live.delete(name);
    };
    this.live.set(name, { ...start, exit, vanish });
    show({ running: { startedAt } }, { phase: 'Running' });
    const deadline = pod.spec.activeDeadlineSeconds;
    if (deadline) this.#after(deadline, () => this.#expire(pod));
  }

  #expire({ metadata: { name } }) {
    const status = { phase: 'Failed', reason: 'DeadlineExceeded' };
    this.live.get(name)?.exit(undefined, status);
    if (this.api.get('Pod', name)?.status.phase !== 'Running') return;
    this.#finishJob(this.api.patch('Pod', name, { status }));
  }

  #finishJob({ metadata, status }) {
    if (this.#uncounted.has(metadata.name)) return;
    const [{ name, uid }] = metadata.ownerReferences;
    this.#after(2, () => {
      const job = this.api.get('Job', name);
      if (job?.metadata.uid !== uid || job.status) return;
      const type = status.phase === 'Succeeded' ? 'Complete' : 'Failed';
      this.api.patch('Job', name, { status: { conditions: [{ type, status: 'True' }] } });
    });
  }
}
