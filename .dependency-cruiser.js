/** The layers of `shared/`, from the top. Each imports only from its own line and those below it. */
const LAYERS = [
  ['api.ts'],
  ['reports/', 'editing/', 'import/', 'planning/'],
  ['rulesets/'],
  ['journal/'],
  ['story/'],
  ['play/'],
  ['rules/'],
  ['model/'],
  ['dice/', 'base/'],
];

const anyOf = (names) => `^shared/(${names.join('|')})`;

export default {
  forbidden: [
    { name: 'no-circles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'in-no-layer', severity: 'error', from: {}, to: { path: '^shared/', pathNot: anyOf(LAYERS.flat()) } },
    ...LAYERS.slice(1).map((layer, index) => ({
      name: 'imports-point-down',
      severity: 'error',
      from: { path: anyOf(layer) },
      to: { path: anyOf(LAYERS.slice(0, index + 1).flat()) },
    })),
  ],
  // An import of a type counts like any other.
  options: { tsPreCompilationDeps: true, includeOnly: '^(shared|src-main|src-renderer)/' },
};
