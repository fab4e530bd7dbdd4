// Puts stored objects under today's CRDs and today's operator.
import { definitions } from '../../src/api/crd.js';
import { VARIABLES } from '../../src/api/runner/plan.js';
import { stamp } from '../fake-api/api-server.js';
import { World } from '../reconcilers/world/index.js';
import { completes } from '../reconcilers/world/runner.js';

const CRDS = definitions();

/** As the API server does on every read: it drops unknown fields, and fills in defaults. */
function conform(value, schema, path: string, dropped: string[]) {
  if (Array.isArray(value)) return value.map((item) => conform(item, schema.items, path, dropped));
  if (typeof value !== 'object') return value;
  const defaults = Object.entries(schema.properties ?? {})
    .filter(([, field]) => 'default' in field)
    .map(([key, field]) => [key, field.default]);
  const fields = Object.entries({ ...Object.fromEntries(defaults), ...value }).flatMap(
    ([key, field]) => {
      const known = schema.properties?.[key] ?? schema.additionalProperties;
      if (known) return [[key, conform(field, known, `${path}.${key}`, dropped)]];
      if (schema['x-kubernetes-preserve-unknown-fields']) return [[key, field]];
      dropped.push(`${path}.${key}`);
      return [];
    },
  );
  return Object.fromEntries(fields);
}

/** The object as the API server gives it once the CRDs are upgraded, and the paths that it lost. */
export function served({ metadata, ...object }) {
  const crd = CRDS.find(({ spec }) => spec.names.kind === object.kind);
  const schema = crd?.spec.versions[0].schema.openAPIV3Schema;
  const dropped: string[] = [];
  const kept = schema ? conform(object, schema, object.kind, dropped) : object;
  return { object: { ...kept, metadata }, dropped };
}

export const ofKind = (objects, kind: string) => objects.filter((one) => one.kind === kind);

/** Today's operator, started on these objects at the moment of their last change. */
export async function upgraded(objects) {
  const world = new World();
  world.controller.kill();
  const ours = [...ofKind(objects, 'AgentRun'), ...ofKind(objects, 'ProviderGate')];
  const changes = JSON.stringify(ours.map(({ status }) => status)).matchAll(
    /"(?:(?:start|lastTransition|finish|blocked|reopened|proof|refusal)Time|time)":"([^"]+)"/g,
  );
  const last = Math.max(...[...changes].map(([, instant]) => Date.parse(instant)));
  world.clock.skip(last - world.clock.now());
  for (const object of objects) world.api.load(served(object).object);
  world.start();
  await world.pass('1s');
  return world;
}

/** Ends the agent of a stored pod with exit code 0. A runner also has to say that it has completed. */
export function finishAgent(world: World, { metadata, spec, status }) {
  if (spec.containers[0].env?.some(({ name }) => name === VARIABLES.plan)) {
    world.node.print(metadata.name, completes().says);
  }
  const [agent] = status.containerStatuses;
  const terminated = { ...agent.state.running, exitCode: 0, finishedAt: stamp(world.clock.now()) };
  world.api.patch('Pod', metadata.name, {
    status: { phase: 'Succeeded', containerStatuses: [{ ...agent, state: { terminated } }] },
  });
}
