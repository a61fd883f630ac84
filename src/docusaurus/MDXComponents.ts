/** What a site's own `MDXComponents` adds to. Gatefold's built-in components need no entry. */
export default {};
