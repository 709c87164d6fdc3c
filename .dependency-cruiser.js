/** The layers of each part, from the top. Each imports only from its own line and those below it. */
const LAYERS = {
  shared: [
    ['api.ts'],
    ['slips/'],
    ['reports/', 'editing/', 'import/', 'planning/'],
    ['rulesets/'],
    ['journal/'],
    ['story/'],
    ['play/'],
    ['rules/'],
    ['model/'],
    ['dice/', 'base/'],
  ],
  'src-renderer': [['laptop/', 'phone/', 'home-edition/'], ['screens/'], ['parts/'], ['session/'], ['ui/', 'styles/']],
};

function rulesFor([part, layers]) {
  const anyOf = (names) => `^${part}/(${names.join('|')})`;
  return [
    { name: 'in-no-layer', from: {}, to: { path: `^${part}/`, pathNot: anyOf(layers.flat()) } },
    ...layers.slice(1).map((layer, index) => ({
      name: 'imports-point-down',
      from: { path: anyOf(layer) },
      to: { path: anyOf(layers.slice(0, index + 1).flat()) },
    })),
  ];
}

export default {
  forbidden: [
    { name: 'no-circles', from: {}, to: { circular: true } },
    { name: 'no-circles-of-folders', scope: 'folder', from: {}, to: { circular: true } },
    ...Object.entries(LAYERS).flatMap(rulesFor),
  ].map((rule) => ({ ...rule, severity: 'error' })),
  // An import of a type counts like any other.
  options: { tsPreCompilationDeps: true, includeOnly: '^(shared|src-main|src-renderer)/' },
};
