import { type ReactElement, useSyncExternalStore } from 'react';
import { chooseMode, currentMode, watchMode } from '../client/colorMode.ts';

export function ThemeSwitch({ label }: { label: string }): ReactElement {
  const dark = useSyncExternalStore(watchMode, currentMode, () => 'light') === 'dark';
  // CSS picks the icon from `data-theme`, so it is right before hydration.
  return (
    <button
      type="button"
      className="theme-switch icon-button with-icon needs-script"
      aria-label={label}
      title={label}
      aria-pressed={dark}
      onClick={() => chooseMode(currentMode() === 'dark' ? 'light' : 'dark')}
    />
  );
}
