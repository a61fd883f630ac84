import type { ReactElement } from 'react';
import { mount } from '../client/mount.tsx';
import { announce } from '../client/states.ts';
import { readStored, writeStored } from '../client/storage.ts';
import { format } from '../strings/format.ts';
import { dropLink, keepLink, linkChoice, namesOf, ownChoice, print, useChoices } from './choices.ts';
import { readSettings } from './settings.ts';

interface LinkNoticeProps {
  className: string;
  /** Called before the notice goes, and its focus with it. */
  onDecide(): void;
  /** Given where the notice covers the page, and so can be closed with nothing decided. */
  onClose?(): void;
}

/** Empty when there is no link's choice, or it is the reader's own. */
function linkText(): string {
  const { strings } = readSettings();
  const [link, own] = [linkChoice(), ownChoice()];
  const differs = link.ticked.length > 0 && print({ ...link, unknown: [] }) !== print({ ...own, unknown: [] });
  const say = (text: string, names: string[]): string[] =>
    names.length > 0 ? [format(text, { names: names.join(', ') })] : [];
  return [
    ...(differs ? [...say(strings['mine.link'], namesOf(link)), ...say(strings['mine.own'], namesOf(own))] : []),
    ...say(strings['mine.unknown'], link.unknown),
  ].join(' ');
}

/** Says that a link chose the datasets, and offers to keep its choice. */
export function LinkNotice({ className, onDecide, onClose }: LinkNoticeProps): ReactElement | null {
  useChoices();
  const { strings } = readSettings();
  const text = linkText();
  if (!text) return null;
  const applies = linkChoice().ticked.length > 0;
  const leave = !applies ? 'mine.dismiss' : ownChoice().ticked.length > 0 ? 'mine.useOwn' : 'mine.showAll';
  const decide = (action: () => void) => (): void => {
    onDecide();
    action();
  };
  return (
    <div className={`mine-link ${className}`}>
      <p>{text}</p>
      {applies && (
        <button type="button" className="button" onClick={decide(keepLink)}>
          {strings['mine.keep']}
        </button>
      )}
      <button type="button" className="button" onClick={decide(dropLink)}>
        {strings[leave]}
      </button>
      {applies && onClose && (
        <button
          type="button"
          className="icon-button with-icon i-close"
          aria-label={strings['mine.dismiss']}
          onClick={decide(onClose)}
        />
      )}
    </div>
  );
}

let unmount: (() => void) | undefined;

/** Once it is closed, only a new link brings it back. */
export function showLinkNotice(isNew: boolean): void {
  // A link to the reader's own choice must not turn their later changes into changes for the visit.
  if (!linkText()) {
    dropLink();
    return;
  }
  const closedKey = `${readSettings().key} closed`;
  if (isNew) writeStored(closedKey, undefined, 'sessionStorage');
  if (readStored(closedKey, 'sessionStorage')) return;
  const close = (): void => {
    writeStored(closedKey, 'yes', 'sessionStorage');
    unmount?.();
  };
  if (!unmount) announce(linkText());
  unmount?.();
  const focusButton = (): void => document.querySelector<HTMLElement>('.mine-button')?.focus({ preventScroll: true });
  unmount = mount(<LinkNotice className="floating" onDecide={focusButton} onClose={close} />);
}
