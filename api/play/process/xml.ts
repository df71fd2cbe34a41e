type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

export interface Element {
  readonly tag: string;
  readonly attributes: Attributes;
  readonly content: string | readonly Element[];
}

export const element = (tag: string, attributes: Attributes, content: Element['content'] = []): Element => ({
  tag,
  attributes,
  content,
});

const escape = (text: string) => text.replaceAll(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function linesOf({ tag, attributes, content }: Element): string[] {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const opening = [tag, ...given.map(([name, value]) => `${name}="${escape(String(value))}"`)].join(' ');
  if (content.length === 0) return [`<${opening} />`];
  if (typeof content === 'string') return [`<${opening}>${escape(content)}</${tag}>`];
  return [`<${opening}>`, ...content.flatMap(linesOf).map((line) => `  ${line}`), `</${tag}>`];
}

export const writeXml = (root: Element): string =>
  ['<?xml version="1.0" encoding="UTF-8"?>', ...linesOf(root), ''].join('\n');
