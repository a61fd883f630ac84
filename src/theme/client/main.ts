import { followColorMode } from './colorMode.ts';
import { startFeatures } from './features.ts';
import { enterPage } from './lifecycle.ts';

followColorMode();
startFeatures();
enterPage();
