import type { NavbarProps, PartProps } from '../theme/rendering/Part.tsx';
import type { BuildOptions, BuildResult } from './commands/build.ts';
import type { CheckOptions } from './commands/check.ts';
import type { SiteConfig } from './config/schema.ts';
import type { Diagnostic } from './diagnostics.ts';

export type { BuildOptions, BuildResult, CheckOptions, Diagnostic, NavbarProps, PartProps, SiteConfig };

/** Gives `site.config.ts` its types. */
export function defineConfig(config: SiteConfig): SiteConfig {
  return config;
}

// A config imports this module, so the generator itself loads only when it is called.

/** Builds a site. Faults in the site come back as diagnostics, and are never thrown. */
export async function build(options?: BuildOptions): Promise<BuildResult> {
  return (await import('./commands/build.ts')).build(options);
}

/** Finds every fault that a build would, and writes nothing. */
export async function check(options?: CheckOptions): Promise<Diagnostic[]> {
  return (await import('./commands/check.ts')).check(options);
}
