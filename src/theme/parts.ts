/** The parts that a site may replace with `theme/<Name>.tsx`. */
export const partNames = [
  'Head',
  'Announcement',
  'Navbar',
  'Logo',
  'Sidebar',
  'PageFooter',
  'Footer',
  'NotFound',
] as const;

/** A function or class, or what `memo` or `forwardRef` made of one. */
export function isComponent(value: unknown): boolean {
  if (typeof value === 'function') return true;
  return typeof value === 'object' && value !== null && '$$typeof' in value && !('props' in value);
}
