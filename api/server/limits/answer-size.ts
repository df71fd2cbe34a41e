import { type GraphQLResolveInfo, Kind, type SelectionSetNode } from 'graphql';

/** A field's punctuation and a short value, on average. */
const FIELD_BYTES = 12;
/** Nearly every object has one, and it is a UUID. */
const ID_BYTES = 36;

const known = new WeakMap<SelectionSetNode, number>();

export const bytesOfKey = (key: string): number => key.length + FIELD_BYTES;

function bytesOfKeys(set: SelectionSetNode | undefined, fragments: GraphQLResolveInfo['fragments']): number {
  if (!set) return 0;
  let bytes = known.get(set);
  if (bytes !== undefined) return bytes;
  bytes = 0;
  for (const node of set.selections) {
    if (node.kind === Kind.FIELD)
      bytes += bytesOfKey((node.alias ?? node.name).value) + (node.name.value === 'id' ? ID_BYTES : 0);
    else {
      const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments[node.name.value];
      bytes += bytesOfKeys(fragment?.selectionSet, fragments);
    }
  }
  known.set(set, bytes);
  return bytes;
}

/** One of the field's objects, without its texts and what lies below. It errs upwards: every fragment is taken to apply. */
export function bytesOfObject({ fieldNodes, fragments }: GraphQLResolveInfo): number {
  let bytes = 0;
  for (const { selectionSet } of fieldNodes) bytes += bytesOfKeys(selectionSet, fragments);
  return bytes;
}
