import { flushSync } from 'react-dom';
import { manifestName } from '../../shared/search/format.ts';
import { createSearcher } from '../../shared/search/searcher.ts';
import { mount } from '../client/mount.tsx';
import { SearchDialog } from './SearchDialog.tsx';

let lastQuery = '';

async function load(folder: string, name: string): Promise<unknown> {
  // Every other file is named by its content, so a cached copy of it is always right.
  const response = await fetch(folder + name, { cache: name === manifestName ? 'no-cache' : 'default' });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.json();
}

/** Opens the dialog, or closes it when it is open. */
export function open(trigger: HTMLElement): void {
  const showing = document.querySelector<HTMLDialogElement>('dialog.search[open]');
  if (showing) {
    showing.close();
    return;
  }
  const { index = '', strings = '{}', typed, entered } = trigger.dataset;
  delete trigger.dataset.typed;
  delete trigger.dataset.entered;
  const searcher = createSearcher((name) => load(index, name));
  searcher.warm();
  flushSync(() => {
    const unmount = mount(
      <SearchDialog
        searcher={searcher}
        strings={JSON.parse(strings)}
        initial={typed ?? lastQuery}
        selected={typed === undefined}
        entered={entered !== undefined}
        onQuery={(query) => {
          lastQuery = query;
        }}
        onClose={() => unmount()}
      />,
    );
  });
}
