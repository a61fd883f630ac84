import './styles/tokens.css';
import './styles/base.css';
import './styles/scripts.css';
import './styles/icons.css';
import './styles/controls.css';

export { renderPage } from './layouts/Document.tsx';
export { renderRedirect } from './layouts/Redirect.tsx';
export { themeStrings } from './strings/index.ts';
export { colorStyles } from './styles/colors.ts';

import './styles/print.css';
