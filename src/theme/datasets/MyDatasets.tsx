import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { closeOnBack } from '../client/dialogs.ts';
import { changeChoice, leavesOf, print, shownChoice, useChoices } from './choices.ts';
import { LinkNotice } from './LinkNotice.tsx';
import { readSettings } from './settings.ts';

export function MyDatasets({ onClose }: { onClose(): void }): ReactElement {
  useChoices();
  const { datasets, strings } = readSettings();
  const dialog = useRef<HTMLDialogElement>(null);
  const choice = shownChoice();
  const text = choice.ticked.length > 0 ? print({ ...choice, unknown: [] }) : '';
  useLayoutEffect(() => {
    dialog.current?.showModal();
    return closeOnBack(() => dialog.current?.close());
  }, []);

  function tick(name: string, leaves: string[], description?: string): ReactElement {
    const count = leaves.filter((leaf) => choice.ticked.includes(leaf)).length;
    const set = (on: boolean): void =>
      changeChoice(({ ticked }) => ({
        ticked: on ? [...ticked, ...leaves] : ticked.filter((leaf) => !leaves.includes(leaf)),
      }));
    return (
      <label key={name}>
        <input
          type="checkbox"
          value={name}
          checked={count === leaves.length}
          ref={(input) => {
            if (input) input.indeterminate = count > 0 && count < leaves.length;
          }}
          onChange={(event) => set(event.target.checked)}
        />
        <b>{name}</b> {description && <span>{description}</span>}
      </label>
    );
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: this is a press on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      className="dialog mine"
      aria-labelledby="gf.mine"
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && dialog.current?.close()}
    >
      <header>
        <h2 id="gf.mine">{strings['mine.title']}</h2>
        <p>{strings['mine.intro']}</p>
      </header>
      <LinkNotice className="in-dialog" onDecide={() => dialog.current?.querySelector('input')?.focus()} />
      <ul>
        {datasets.map((dataset) => (
          <li key={dataset.name}>
            {tick(dataset.name, leavesOf(dataset), dataset.description)}
            {dataset.variants.length > 0 && <div>{dataset.variants.map((variant) => tick(variant, [variant]))}</div>}
          </li>
        ))}
      </ul>
      <footer>
        <div role="radiogroup" aria-labelledby="gf.mine.others">
          <span id="gf.mine.others">{strings['mine.others']}</span>
          {[false, true].map((hide) => (
            <label key={`${hide}`}>
              <input
                type="radio"
                name="others"
                checked={choice.hide === hide}
                onChange={() => changeChoice(() => ({ hide }))}
              />
              {strings[hide ? 'mine.hide' : 'mine.mark']}
            </label>
          ))}
        </div>
        <button
          type="button"
          className="button"
          onClick={() => changeChoice(() => ({ ticked: [], unknown: [], hide: false }))}
        >
          {strings['mine.clear']}
        </button>
        <button
          type="button"
          className="button with-icon"
          disabled={!text}
          data-copy={`${location.origin}${location.pathname}?${text}${location.hash}`}
        >
          {strings['mine.copy']}
        </button>
        <button type="button" className="button primary" onClick={() => dialog.current?.close()}>
          {strings['mine.done']}
        </button>
      </footer>
    </dialog>
  );
}
