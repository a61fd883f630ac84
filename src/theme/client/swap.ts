import { enterPage, leavePage, nextTask } from './lifecycle.ts';
import { noteOpenFolds } from './pageState.ts';
import type { Place } from './place.ts';
import { carrySidebar } from './sidebar.ts';
import { restoreChoices } from './tabs.ts';

function assetsOf(page: Document): string {
  const assets = page.head.querySelectorAll('script[src], link[rel=stylesheet]');
  return [...assets].map((asset) => asset.getAttribute('src') ?? asset.getAttribute('href')).join();
}

// Taken at the start, as an extension or a site's own script may add to the head later.
const ownAssets = assetsOf(document);
let pageTags = [...document.head.querySelectorAll('meta, link:not([rel=stylesheet])')];

/** Characters that a slow phone parses in about 30 ms. */
const slice = 60_000;

/** DOMParser would take a long reference in one task. */
async function parse(html: string): Promise<Document> {
  const page = document.implementation.createHTMLDocument();
  // Without this, Safari writes the whole page into the body of the empty one.
  page.open();
  for (let at = 0; at < html.length; at += slice) {
    page.write(html.slice(at, at + slice));
    if (html.length > slice) await nextTask();
  }
  page.close();
  return page;
}

/**
 * The page in some HTML, if the running script can show it. A redirect page, another site's page and one from another
 * deployment all name other assets. A script that the author wrote into a page runs only on a full load.
 */
export async function parsePage(html: string): Promise<Document | undefined> {
  const page = await parse(html);
  const assets = assetsOf(page);
  const isLoaded = assets.split(',').every((asset) => ownAssets.includes(asset));
  const ours = page.body.dataset.base === document.body.dataset.base && assets && isLoaded;
  return ours && !page.body.querySelector('script:not([type*=json])') ? page : undefined;
}

function swapHead(page: Document): void {
  const old = new Map(pageTags.map((tag) => [tag.outerHTML, tag]));
  pageTags = [...page.head.querySelectorAll('meta, link:not([rel=stylesheet])')].map((tag) => {
    const same = old.get(tag.outerHTML);
    old.delete(tag.outerHTML);
    return same ?? document.head.appendChild(tag);
  });
  for (const tag of old.values()) tag.remove();
  document.title = page.title;
  document.documentElement.lang = page.documentElement.lang;
}

/** Gives the nodes to swap in, if it will add the rest of the page later and then call `enterPage`. */
type Pacer = (page: Document, place?: Place) => Node[] | undefined;

let pacer: Pacer | undefined;

export function paceSwaps(by: Pacer): void {
  pacer = by;
}

/** `place` is where the reader will land, unless that is the address's fragment. */
export function swapPage(page: Document, place?: Place): void {
  const restoreSidebar = carrySidebar();
  leavePage();
  swapHead(page);
  // A live region speaks only of changes, so the one that screen readers know stays.
  const kept = document.getElementById('gf.announcer');
  page.getElementById('gf.announcer')?.remove();
  for (const node of [...document.body.childNodes]) if (node !== kept) node.remove();
  noteOpenFolds(page);
  restoreChoices(page);
  const firstPart = pacer?.(page, place);
  document.body.prepend(...(firstPart ?? page.body.childNodes));
  if (page.body.dataset.path) document.body.dataset.path = page.body.dataset.path;
  else delete document.body.dataset.path;
  restoreSidebar();
  if (!firstPart) enterPage();
}
