import { type Badge, type Extensible, textOfValue } from '../../../shared/openapi.ts';
import type { ApiBadge, Fact } from '../../../theme/model.ts';
import type { ApiSpec } from '../spec.ts';

/** Extensions that have a display of their own, or that only steer the sandbox. */
const understood = new Set(
  (
    'badges codeSamples code-samples enumDescriptions enum-descriptions tags summary additionalPropertiesName ' +
    'discriminator-value nullable internal dataset parameter-rules not-found echo fault sunset gatefold-release'
  )
    .split(' ')
    .map((name) => `x-${name}`),
);

/** The other extensions, as far as `showExtensions` asks for them. */
export function extensionFacts(spec: ApiSpec, holders: Extensible[]): Fact[] {
  const shown = spec.settings.showExtensions;
  if (shown === false) return [];
  const isShown = (key: string): boolean =>
    key.startsWith('x-') && (shown === true ? !understood.has(key) : shown.includes(key));
  const values = new Map(holders.flatMap((holder) => Object.entries(holder).filter(([key]) => isShown(key))));
  return Array.from(values, ([subject, value]) => ({ label: 'extension', subject, values: [textOfValue(value)] }));
}

export function badgesOf(badges: Badge[] | undefined): ApiBadge[] {
  return (badges ?? []).map(({ name, color, position }) => ({ name, color, before: position === 'before' }));
}
