import './styles/tokens.css';
import './styles/base.css';
import './styles/scripts.css';
import './styles/icons.css';
import './styles/controls.css';

export * as custom from './custom/server.ts';
export { createRenderer } from './renderer.tsx';
export { themeStrings } from './strings/index.ts';
export { colorStyles } from './styles/colors.ts';

import './styles/print.css';
