export interface Tag {
  /** Without its namespace. A closing tag's starts with "/". */
  name: string;
  attribute(name: string): string;
  /** What stands between it and the next tag. */
  text(): string;
}

const TAG = /<(\/?)(?:\w+:)?(\w+)\b([^<>]*)>([^<]*)/g;
const ATTRIBUTE = /\s(?:\w+:)?(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
/** Excel writes a control character as `_x000D_`. */
const ESCAPE = /&(?:#(\d{1,6})|#x([\da-f]{1,5})|(amp|lt|gt|quot|apos));|_x([\da-f]{4})_/gi;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

function unescaped(text: string): string {
  return text.replace(ESCAPE, (whole, decimal?: string, hex?: string, entity?: string, control?: string) =>
    entity ? (ENTITIES[entity] ?? whole) : String.fromCodePoint(Number(decimal ?? `0x${hex ?? control}`)),
  );
}

/** Walks a workbook's XML without building its tree, which takes many times the memory of the file. */
export function* tagsIn(xml: string): Generator<Tag> {
  for (const [, slash, name, attributes = '', text = ''] of xml.matchAll(TAG)) {
    const attribute = (wanted: string): string => {
      const [, , double, single] = [...attributes.matchAll(ATTRIBUTE)].find(([, key]) => key === wanted) ?? [];
      return unescaped(double ?? single ?? '');
    };
    yield { name: `${slash}${name}`, attribute, text: () => unescaped(text) };
  }
}
