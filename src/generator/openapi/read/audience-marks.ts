// What becomes of the `x-audience` marks of the parts that a viewer may see.
import { isObject, type OpenApiDocument } from '../../../shared/openapi.ts';
import { readAudiences } from '../../gate/audiences.ts';
import { isRestricted } from '../../gate/marks.ts';
import type { Context } from './context.ts';
import { audienceMark, marksAround } from './internal-marks.ts';
import { idOf } from './place.ts';
import { walkDocument } from './walk.ts';

/** A published spec has no marks, which would tell one audience the names of the others. */
export function dropAudienceMarks(value: unknown): void {
  if (typeof value !== 'object' || value === null) return;
  if (isObject(value) && isRestricted(readAudiences(value[audienceMark]))) delete value[audienceMark];
  for (const member of Object.values(value)) dropAudienceMarks(member);
}

/** A reference into a marked part is copied without the mark. Here the copy gets it, so that it can be stored. */
export function inheritAudienceMarks(context: Context, document: OpenApiDocument): void {
  const around = marksAround(context);
  walkDocument(document, (node) => {
    const place = context.places.get(node);
    const outer = (place && around.get(idOf(place))) ?? [];
    const lists = [...outer.map(({ audiences }) => audiences), readAudiences(node[audienceMark])];
    const [first, ...others] = lists.filter(isRestricted);
    if (!first || outer.length === 0) return;
    const common = first.filter((name) => others.every((list) => list.includes(name)));
    if (common.length > 0) node[audienceMark] = common;
    else node['x-internal'] = true;
  });
}
