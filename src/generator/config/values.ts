import * as z from 'zod/mini';

export const text = z.string().check(z.minLength(1, 'must not be empty'));

export const path = z
  .string()
  .check(
    z.refine((value) => !/[?#\\]|^[a-z]+:|(^|\/)\.\.?(\/|$)/i.test(value), 'must be a plain URL path such as "/docs"'),
  );

export const webUrl = z
  .string()
  .check(
    z.refine(
      (value) => /^https?:\/\//.test(value) && URL.canParse(value),
      'must be a URL such as "https://example.com"',
    ),
  );

/** An id that is also the name of a folder. */
export const folderId = text.check(
  z.regex(/^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u, 'must be made of letters, digits, "_" and "-"'),
);
