import { generate, parse, walk } from 'css-tree';
import { compat, lackedBy } from './features.ts';

const { properties, selectors, types, 'at-rules': atRules } = compat.css;

const UNITS = [
  [/^[dsl]v(h|w|i|b|min|max)$/, types.length.viewport_percentage_units_dynamic],
  [/^cq/, types.length.container_query_length_units],
];

const functionNamed = (name) =>
  [types, types.color, types.gradient, types.image, types['basic-shape'], types['easing-function']]
    .map((group) => group?.[name])
    .find(Boolean);

function featuresOf(node, declaration, rule) {
  switch (node.type) {
    case 'Atrule':
      return [`@${node.name}`, atRules[node.name]];
    case 'FeatureRange':
      return ['a range in a media query', atRules.media.range_syntax];
    case 'Condition':
      return (
        /^(not ?\(|.*\) ?or ?\()/.test(generate(node)) && [
          'a bare not or or in a media query',
          atRules.media.or_syntax,
        ]
      );
    case 'Feature':
      return [`@media (${node.name})`, atRules.media[node.name]];
    case 'Rule':
      return rule && ['nesting', selectors.nesting];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [`:${node.name}`, selectors[node.name]];
    case 'Declaration':
      return [node.property, properties[node.property]];
    case 'Function':
      return [`${node.name}()`, functionNamed(node.name)];
    case 'Dimension':
      return [node.unit, UNITS.find(([unit]) => unit.test(node.unit))?.[1] ?? types.length[node.unit]];
    case 'Identifier':
      return (
        declaration && [
          `${declaration.property}: ${node.name}`,
          properties[declaration.property]?.[node.name],
        ]
      );
  }
}

/** A browser goes back to an earlier declaration, unless the later one has a var(), which it cannot judge in time. */
const hasFallback = (declaration, siblings) =>
  !declaration.property.startsWith('--') &&
  !generate(declaration).includes('var(') &&
  siblings
    .slice(0, siblings.indexOf(declaration))
    .some(({ property }) => property && `${declaration.property}-`.startsWith(`${property}-`));

/** What a built style sheet uses that one of the oldest browsers lacks, with no fallback and outside @supports. */
export function tooNewInStyles(css) {
  const uses = [];
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    if (node.type === 'Atrule' && node.name === 'supports') return walk.skip;
    const [name, feature] = featuresOf(node, this.declaration, this.rule) || [];
    if (!feature) return;
    const siblings = this.block?.children.toArray() ?? [];
    if (this.declaration && hasFallback(this.declaration, siblings)) return;
    const prefixes = ['-webkit-', '-moz-'].filter((prefix) =>
      siblings.some(({ property }) => property === prefix + name),
    );
    uses.push({
      name,
      lackedBy: lackedBy(feature, prefixes),
      near: generate(this.rule ?? node).slice(0, 100),
    });
  });
  return uses.filter((use) => use.lackedBy.length > 0);
}
