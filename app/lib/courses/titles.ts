/** Numbers the later of two equal titles, so that a menu can tell them apart. The list is newest first. */
export function distinctTitles(list: readonly { id: string; title: string }[], reserved: string[]) {
  const taken = new Set(reserved);
  return list
    .toReversed()
    .map(({ id, title }) => {
      let distinct = title;
      for (let number = 2; taken.has(distinct); number++) distinct = `${title} (${number})`;
      taken.add(distinct);
      return { id, title: distinct };
    })
    .toReversed();
}
