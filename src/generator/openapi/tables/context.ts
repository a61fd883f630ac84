import type { DatasetEmbedView } from '../../../theme/model/datasets.ts';
import type { Dataset } from '../../../theme/model.ts';
import type { Content } from '../../content.ts';
import type { Diagnostic } from '../../diagnostics.ts';
import type { Embed } from '../../markdown/document.ts';
import type { ApiSpec } from '../spec.ts';

export interface EmbedContext {
  specs: Map<string, ApiSpec>;
  datasets: Dataset[];
  /** The embeds of every listed guide of the edition. */
  published: Embed[];
  /** The ids that the page already has. An embed adds its own. */
  taken: Set<string>;
}

export interface Embedded {
  content?: Content<DatasetEmbedView>;
  diagnostics: Diagnostic[];
}
