import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import type { Dataset } from '../model.ts';
import type { StringsOf } from '../strings/index.ts';
import { readChoice, saveChoice } from './choice.ts';

interface MyDatasetsProps {
  datasets: Dataset[];
  strings: StringsOf<'mine.'>;
  onClose(): void;
}

interface Choice {
  /** Variants, and the datasets that have none. */
  ticked: string[];
  hide: boolean;
}

function leavesOf({ name, variants }: Dataset): string[] {
  return variants.length > 0 ? variants : [name];
}

function parse(text: string, datasets: Dataset[]): Choice {
  const query = new URLSearchParams(text);
  const names = query.get('datasets')?.split(',') ?? [];
  const ticked = datasets.flatMap((dataset) =>
    leavesOf(dataset).filter((leaf) => names.includes(leaf) || names.includes(dataset.name)),
  );
  return { ticked, hide: query.get('others') === 'hide' };
}

function print({ ticked, hide }: Choice, datasets: Dataset[]): string {
  const names = datasets.flatMap((dataset) => {
    const leaves = leavesOf(dataset).filter((leaf) => ticked.includes(leaf));
    return leaves.length === leavesOf(dataset).length ? dataset.name : leaves;
  });
  return names.length > 0 ? `datasets=${names.map(encodeURIComponent).join()}${hide ? '&others=hide' : ''}` : '';
}

export function MyDatasets({ datasets, strings, onClose }: MyDatasetsProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const [choice, setChoice] = useState(() => parse(readChoice(), datasets));
  const text = print(choice, datasets);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  function change(changes: Partial<Choice>): void {
    setChoice({ ...choice, ...changes });
    saveChoice(print({ ...choice, ...changes }, datasets));
  }

  function tick(name: string, leaves: string[], description?: string): ReactElement {
    const count = leaves.filter((leaf) => choice.ticked.includes(leaf)).length;
    const others = choice.ticked.filter((leaf) => !leaves.includes(leaf));
    return (
      <label key={name}>
        <input
          type="checkbox"
          value={name}
          checked={count === leaves.length}
          ref={(input) => {
            if (input) input.indeterminate = count > 0 && count < leaves.length;
          }}
          onChange={(event) => change({ ticked: event.target.checked ? [...others, ...leaves] : others })}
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
              <input type="radio" name="others" checked={choice.hide === hide} onChange={() => change({ hide })} />
              {strings[hide ? 'mine.hide' : 'mine.mark']}
            </label>
          ))}
        </div>
        <button type="button" className="button" onClick={() => change({ ticked: [] })}>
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
