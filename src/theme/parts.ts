/** The parts that a site may replace with `theme/<Name>.tsx`. */
export const partNames = ['Head', 'Announcement', 'Logo', 'PageFooter', 'Footer', 'NotFound'] as const;
