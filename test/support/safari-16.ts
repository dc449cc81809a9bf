import compatibility from '@mdn/browser-compat-data' with { type: 'json' };

/** Its own script needs this one. */
const FOR_PLAYWRIGHT = 'checkVisibility';

const isInSafari16 = ({ support } = {}) =>
  !support ||
  [support.safari_ios].flat().some((each) => Number.parseFloat(String(each.version_added).replace('≤', '')) <= 16);

/** The names that Safari has gained since iOS 16.0, by MDN's tables, as paths from `globalThis`. */
export const NEWER_THAN_SAFARI_16 = Object.entries({
  ...compatibility.api,
  ...compatibility.javascript.builtins,
}).flatMap(([name, { __compat, ...members }]) => {
  if (!isInSafari16(__compat)) return [[name]];
  const late = Object.keys(members).filter(
    (member) => !isInSafari16(members[member].__compat) && member !== FOR_PLAYWRIGHT,
  );
  return late.flatMap((member) => [
    [name, member.replace(/_static$/, '')],
    ...(member.endsWith('_static') ? [] : [[name, 'prototype', member]]),
  ]);
});

/** It runs in the page, before the page's own script. */
export function removeNames(paths) {
  for (const path of paths) {
    const owner = path.slice(0, -1).reduce((object, name) => object?.[name], globalThis);
    if (owner) Reflect.deleteProperty(owner, path.at(-1));
  }
}
