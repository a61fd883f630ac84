/** A link that script may follow: on this host, in this tab, and to what looks like a page. */
export function isRoutable(link: Element): link is HTMLAnchorElement {
  return (
    link instanceof HTMLAnchorElement &&
    link.origin === location.origin &&
    (!link.target || link.target === '_self') &&
    !link.matches('[download], [rel~=external]') &&
    link.pathname.startsWith(document.body.dataset.base ?? '/') &&
    // A version or a name may hold a dot (`/1.2`, `/node.js`), so only the usual downloads are ruled out unseen.
    !/\.(json|ya?ml|xml|txt|md|csv|pdf|zip|gz|png|jpe?g|gif|svg|webp|mp[34])$/i.test(link.pathname)
  );
}
